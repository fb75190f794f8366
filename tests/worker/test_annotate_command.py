import csv
import io
import json
import os
import pty
import signal
import subprocess
from contextlib import suppress

import pytest

from barbwatch.worker.display import segments
from deploy.local.stack import BARBWATCH
from tests.support import GENIUS, assert_one_line_error, barbwatch_command, json_lines, posts


def test_every_kind_of_input_gives_the_same_annotations(tmp_path, annotator):
    texts = [GENIUS, "I just love waiting, waiting; waiting"]
    files = {
        "a.jsonl": "".join(json.dumps({"text": text}) + "\n" for text in texts),
        "a.csv": "Text,x\n" + "".join(f'"{text}",1\n' for text in texts),
        "a.tsv": "x\ttext\n" + "".join(f"1\t{text}\n" for text in texts),
        "a.txt": "\n".join(texts),
    }
    results = [barbwatch_command("annotate", "--text", texts[0], "--text", texts[1])]
    results.append(barbwatch_command("annotate", "-", stdin=files["a.jsonl"]))
    for name, content in files.items():
        (tmp_path / name).write_text(content)
        results.append(barbwatch_command("annotate", tmp_path / name))
    expected = barbwatch_command("annotate", stdin=files["a.txt"]).stdout
    assert [each["id"] for each in json_lines(expected)] == ["1", "2"]
    assert [(each.returncode, each.stdout, each.stderr) for each in results] == [
        (0, expected, "")
    ] * 6


def test_bad_rows_are_named_and_the_rest_go_on_in_order():
    lines = list(map(json.dumps, posts(1500)))
    lines[700], lines[900] = "{broken", '{"id": 1.5, "text": "x"}'
    result = barbwatch_command("annotate", "-", stdin="\n".join(lines))
    assert result.returncode == 1
    expected = [str(number) for number in range(1500) if number not in (700, 900)]
    assert [each["id"] for each in json_lines(result.stdout)] == expected
    first, second = result.stderr.splitlines()
    assert "line 701: not valid JSON" in first
    assert "line 901: id" in second


def test_a_live_pipe_is_answered_at_once_and_ctrl_c_is_quiet():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([BARBWATCH, "annotate", "-"], **pipes) as child:
        for post in posts(2):
            child.stdin.write(json.dumps(post).encode() + b"\n")
            child.stdin.flush()
            assert json.loads(child.stdout.readline())["id"] == post["id"]
        child.send_signal(signal.SIGINT)
        assert (child.wait(30), child.stderr.read().strip()) == (130, b"")


@pytest.mark.parametrize("output", ["auto", "jsonl", "csv"])
def test_a_post_cannot_drive_the_terminal(output):
    post = {"text": f"\x1b]0;x\x07\x9b2J[red]{GENIUS}", "author": "\x1b[5m", "id": "\x1b[5m"}
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    command = [BARBWATCH, "annotate", "-", "--output", output]
    subprocess.run(
        command, input=json.dumps(post).encode(), stdout=theirs, env=environment, check=True
    )
    os.close(theirs)
    shown = b""
    with suppress(OSError), os.fdopen(ours, "rb", 0) as terminal:
        while chunk := terminal.read(65536):
            shown += chunk
    assert "[red]" in shown.decode()
    assert not any(code in shown.decode() for code in ("\x1b]", "\x07", "\x9b", "\x1b[5m"))
    assert (b"43myou\x1b[0m" in shown) == (output == "auto")


def test_csv_output_stays_text_in_a_spreadsheet():
    post = {"id": 732822797798539264, "text": '=HYPERLINK("x") you\ngenius', "author": " @SUM(1)"}
    result = barbwatch_command("annotate", "-", "--output", "csv", stdin=json.dumps(post))
    [row] = csv.DictReader(io.StringIO(result.stdout.removeprefix("\ufeff")))
    assert (row["id"], row["author"]) == ("'732822797798539264", "' @SUM(1)")
    assert row["text"] == '\'=HYPERLINK("x") you genius'
    assert 0 <= float(row["hurt"]) <= 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing.csv"], "missing.csv"),
        (["--text", "x", "--model", "./nowhere"], "not a model bundle"),
        (["--text", "x", "--device", "gpu"], "'cuda'"),
        (["--text", "x", "--config", "missing.toml"], "settings file"),
    ],
)
def test_a_mistake_gets_one_line(arguments, words):
    assert_one_line_error(barbwatch_command("annotate", *arguments), words)


@pytest.mark.parametrize("start", [6, 7, 9])
def test_highlighting_finds_a_target_in_any_unit(start):
    pieces = list(segments("😀 you you", [{"text": "you", "start": start}]))
    assert pieces == [("😀 you ", False), ("you", True), ("", False)]


def test_an_empty_export_does_not_pass_in_silence(tmp_path):
    (tmp_path / "posts.csv").write_text("id,text\n")
    result = barbwatch_command("annotate", tmp_path / "posts.csv")
    assert (result.returncode, result.stdout) == (0, "")
    assert "posts.csv has no rows" in result.stderr
