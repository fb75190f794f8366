import hashlib
import json

from benchmarks.chaos import limit_record_size
from deploy.local.processes import wait_for
from tests.support import GENIUS, json_lines, posts


def test_publish_gives_rows_ids_that_are_their_files_own(stack, outsider, tmp_path):
    file = tmp_path / "posts.csv"
    file.write_text("Remark;created_at\nfirst;2027-01-02\nsecond;never\nthird 🙄;\n")
    result = stack.run("publish", str(file), "--text-column", "remark")
    assert result.returncode == 1
    assert "line 3" in result.stderr
    prefix = hashlib.sha256(file.read_bytes()).hexdigest()[:12]
    sent = {
        record.key().decode(): json.loads(record.value()) for record in outsider.read(stack.posts)
    }
    assert {key: (post["id"], post["text"]) for key, post in sent.items()} == {
        f"{prefix}-1": (f"{prefix}-1", "first"),
        f"{prefix}-3": (f"{prefix}-3", "third 🙄"),
    }


def test_publish_fails_when_the_topic_refuses(stack, tmp_path):
    (tmp_path / "posts.txt").write_text("a post\n")
    limit_record_size(stack.kafka, stack.posts, 20)
    result = stack.run("publish", str(tmp_path / "posts.txt"))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)


def test_watch_shows_what_is_new(stack, outsider):
    stack.worker()
    outsider.send_all(stack.posts, posts(1))
    outsider.wait(stack.annotations, 1)
    watcher = stack.launch("watch", "--count", "1", "--output", "pretty")
    wait_for(lambda: "watching" in watcher.log.read_text(), "the watcher")
    outsider.send_all(stack.posts, [{"id": "new", "text": GENIUS}])
    assert watcher.child.wait(60) == 0
    assert watcher.log.read_text().splitlines()[1].startswith(f"INSIDE  {GENIUS}  [addressee @sam")
    assert len(json_lines(stack.run("watch", "--from-start", "--count", "2").stdout)) == 2


def test_dead_letters_are_listed_and_replayed_once(stack, outsider):
    limit_record_size(stack.kafka, stack.posts, 4 << 20)
    huge = {"id": "huge", "text": "fine", "padding": "x" * (2 << 20)}
    outsider.send_all(stack.posts, [{"id": "long", "text": "word " * 30}, huge, b"\x1b[junk"])
    worker = stack.worker(max_text_chars=100)
    outsider.wait(stack.dead_letters, 3)
    assert worker.stop() == 0
    listed = {each["reason"]: each for each in json_lines(stack.run("dead-letters", "list").stdout)}
    assert {reason: each["truncated"] for reason, each in listed.items()} == {
        "text_too_long": False,
        "too_large": True,
        "invalid_json": False,
    }

    def replay(reason, *options):
        return stack.run("dead-letters", "replay", "--reason", reason, *options)

    assert "replayed 1 " in replay("text_too_long").stderr
    assert "replayed 0 " in replay("text_too_long").stderr
    assert replay("too_large").returncode == 1
    assert "replayed 1 " in replay("too_large", "--again", "--max-output-bytes", "3000000").stderr
    stack.worker(max_record_bytes=3_000_000)
    assert {each["id"] for each in outsider.values(stack.annotations, 2)} == {"long", "huge"}
