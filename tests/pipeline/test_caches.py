from unittest.mock import Mock

import pytest

from barbwatch.pipeline.cache import MemoryCache
from barbwatch.pipeline.errors import BarbwatchError
from barbwatch.pipeline.redis_cache import RedisCache, connect
from deploy.local.processes import free_port
from deploy.local.servers import Redis
from tests.support import PASSWORD, Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def observer():
    return Mock()


@pytest.fixture
def shared(redis_server, observer, clock):
    return RedisCache(redis_server.url, 60, 0.5, observer, clock)


@pytest.mark.parametrize("kind", ["memory", "redis"])
def test_a_cache_returns_what_it_was_given(kind, shared):
    cache = MemoryCache() if kind == "memory" else shared
    assert cache.get_many([]) == []
    cache.set_many({})
    cache.set_many({b"a": b"1", b"b": b"\xff\0"})
    cache.set_many({b"a": b"2"})
    assert cache.get_many([b"b", b"c", b"a"]) == [b"\xff\0", None, b"2"]


def test_the_memory_cache_drops_the_least_recently_used():
    cache, value = MemoryCache(25_000), b"x" * 10_000
    cache.set_many({b"a": value, b"b": value})
    cache.get_many([b"a"])
    cache.set_many({b"c": value})
    assert cache.get_many([b"a", b"b", b"c"]) == [value, None, value]


def test_entries_expire_and_replace_a_value_of_another_type(shared, redis_server):
    client = redis_server.client()
    client.lpush("a", "junk")
    assert shared.get_many([b"a"]) == [None]
    shared.set_many({b"a": b"1"})
    assert 0 < client.ttl("a") <= 60


@pytest.mark.parametrize(("fault", "cure"), [("kill", "start"), ("freeze", "thaw")])
def test_a_lost_redis_is_left_alone_and_then_used_again(
    shared, redis_server, observer, clock, fault, cure
):
    shared.set_many({b"a": b"1"})
    getattr(redis_server, fault)()
    for _ in range(10):
        assert shared.get_many([b"a"]) == [None]
        shared.set_many({b"a": b"1"})
    observer.cache_failed.assert_called_once_with("read")
    getattr(redis_server, cure)()
    clock.now += 11
    shared.set_many({b"a": b"2"})
    assert shared.get_many([b"a"]) == [b"2"]


def test_a_full_redis_is_still_read(shared, redis_server, observer):
    shared.set_many({b"a": b"1"})
    redis_server.client().config_set("maxmemory-policy", "noeviction", "maxmemory", 1)
    shared.set_many({b"b": b"2"})
    observer.cache_failed.assert_called_once_with("write")
    assert shared.get_many([b"a", b"b"]) == [b"1", None]


def test_a_redis_that_is_always_slow_is_left_alone(redis_server, observer):
    ticks = iter(range(1000))
    cache = RedisCache(redis_server.url, 60, 2, observer, lambda: next(ticks))
    cache.set_many({b"a": b"1"})
    assert [cache.get_many([b"a"])[0] for _ in range(6)] == [b"1"] * 4 + [None] * 2


def test_a_password_and_tls(tmp_path, certificate, observer, caplog):
    port, (cert, key) = free_port(), map(str, certificate)
    tls = ["--tls-port", str(port), "--tls-cert-file", cert, "--tls-key-file", key]

    def round_trip(url):
        cache = RedisCache(url, 60, 5, observer)
        cache.set_many({b"a": b"1"})
        return cache.get_many([b"a"])[0]

    with Redis(tmp_path, *tls, "--tls-auth-clients", "no", "--requirepass", PASSWORD):
        assert round_trip(f"rediss://:{PASSWORD}@127.0.0.1:{port}?ssl_ca_certs={cert}") == b"1"
        assert round_trip(f"rediss://:x{PASSWORD}@127.0.0.1:{port}?ssl_ca_certs={cert}") is None
        assert round_trip(f"rediss://:{PASSWORD}@127.0.0.1:{port}") is None
    assert "AuthenticationError" in caplog.text
    assert "certificate verify failed" in caplog.text
    assert PASSWORD not in caplog.text


@pytest.mark.parametrize("url", [f"redis://:{PASSWORD}/x@127.0.0.1", "redis://127.0.0.1?typo=1"])
def test_a_wrong_url_is_refused_without_quoting_it(url):
    with pytest.raises(BarbwatchError, match="Redis URL is wrong") as error:
        connect(url, 1)
    assert PASSWORD not in str(error.value)
