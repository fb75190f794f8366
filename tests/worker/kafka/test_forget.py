import time
from functools import partial

from barbwatch.pipeline.cache import text_digest
from barbwatch.worker.alerts.redis_store import RedisStore
from tests.support import assert_one_line_error, barbwatch_command
from tests.worker.alerts.support import START, barb, crowd, ids
from tests.worker.alerts.test_rules import feeder


def everything(server):
    with server.client() as client:
        return b"\n".join(
            key
            + b" ".join(
                [client.get(key)] if client.type(key) == b"string" else client.zrange(key, 0, -1)
            )
            for key in client.scan_iter()
        ).decode(errors="replace")


def live_feeder(server):
    return partial(feeder(RedisStore(server.client(), "barbwatch-alerts")), now=time.time() - START)


def forget(server, *request):
    result = barbwatch_command("forget", *request, "--state-redis-url", server.url)
    assert result.returncode == 0, result.stderr
    return result.stderr


def test_an_author_leaves_the_windows_and_queued_alerts_and_stays_out(state_server):
    feed = live_feeder(state_server)
    hers = [
        barb("Zoe", author_id="did:77", text="her words", victim=name) for name in ("sam", "al")
    ]
    assert len(feed([*hers, *crowd(4), *crowd(3, victim="al")])) == 1
    assert "took 2 posts" in forget(state_server, "--account", "@zoe")
    left = everything(state_server)
    assert not any(trace in left.lower() for trace in ("zoe", "did:77", "her words"))
    assert "5 authors mocked sam" in left
    assert feed([*hers, *crowd(1, victim="al")]) == []
    assert len(feed(crowd(1, victim="al"))) == 1
    assert all(state_server.client().ttl(key) > 0 for key in state_server.client().keys("*window*"))


def test_a_victim_is_found_by_handle_and_a_post_by_id(state_server):
    feed = live_feeder(state_server)
    target = {"text": "you", "kind": "addressee", "account": "did:42", "handle": "victoria"}
    others = [barb("kim", text="regretted"), *crowd(4)]
    assert len(feed([*crowd(5, targets=[target]), *others])) == 2
    forget(state_server, "--account", "Victoria", "--post", others[0]["id"])
    left = everything(state_server)
    assert not any(trace in left for trace in ("victoria", "did:42", "regretted", "kim"))
    assert all(post in left for post in ids(others[1:]))


def test_embeddings_and_remembered_authors_leave_the_cache(stack, outsider, redis_server):
    stack.settings |= {"redis_url": redis_server.url, "format": "reddit"}
    authors = {"a": "zoe", "b": "kim", "c": "kim", "d": "lee"}
    comments = [
        {"id": key, "author": author, "body": f"great {key}", "subreddit": "all"}
        for key, author in authors.items()
    ]
    outsider.send_all(stack.posts, comments)
    stack.worker()
    outsider.wait(stack.annotations, 4)
    result = stack.run("forget", "--account", "u/Zoe", "--post", "t1_b", "--text", "great d")
    assert "took 5 entries" in result.stderr
    left = {key.rpartition(b":")[2] for key in redis_server.client().scan_iter()}
    assert left == {text_digest("great c"), b"t1_c", b"t1_d"}


def test_it_must_be_told_what_and_where():
    assert_one_line_error(barbwatch_command("forget", "--account", "@"), "what to forget")
    assert_one_line_error(barbwatch_command("forget", "--post", "1"), "--redis-url")
