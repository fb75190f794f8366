"""`barbwatch forget`: takes a post's or an account's data out of both Redis instances."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

import redis

from barbwatch.pipeline.cache import EMBEDDING_KEYS, text_digest
from barbwatch.pipeline.command_line import complain
from barbwatch.pipeline.errors import BarbwatchError
from barbwatch.pipeline.passage import PARENT_CHARACTERS
from barbwatch.pipeline.redis_cache import SCAN_KEYS, connect, scan_values
from barbwatch.worker import parents
from barbwatch.worker.accounts import plain_handle
from barbwatch.worker.alerts.detector import Detector
from barbwatch.worker.alerts.erasure import erase
from barbwatch.worker.alerts.redis_store import RedisStore
from barbwatch.worker.decoder import Decoder
from barbwatch.worker.kafka.browse import browse, until
from barbwatch.worker.post import Parent, Post
from barbwatch.worker.settings import BadSettings, Settings

_REDIS_TIMEOUT_SECONDS = 30


@dataclass(frozen=True)
class Request:
    posts: set[str]
    accounts: set[str]
    texts: list[str]

    def covers(self, post: Post | Parent) -> bool:
        ids = {post.id, post.local_id if isinstance(post, Post) else None}
        return bool(ids & self.posts) or self.is_account(post.author, post.author_id)

    def is_account(self, *names: str | None) -> bool:
        return any(name and plain_handle(name) in self.accounts for name in names)


def forget(settings: Settings, posts: list[str], accounts: list[str], texts: list[str]) -> None:
    request = Request(set(posts), set(filter(None, map(plain_handle, accounts))), texts)
    if not (request.posts or request.accounts or texts):
        raise BadSettings("say what to forget: --post ID, --account NAME or --text TEXT")
    if not (settings.redis_url or settings.state_redis_url):
        raise BadSettings("say where to forget it: --redis-url, --state-redis-url, or both")
    try:
        if settings.state_redis_url:
            client = connect(settings.state_redis_url.get_secret_value(), _REDIS_TIMEOUT_SECONDS)
            store = RedisStore(client, settings.alerts_group)
            detector = Detector(store, settings.rules, settings.exempt, stale_after=None)
            count = erase(store, detector, request.posts, request.accounts, time.time())
            complain(f"took {count:,} posts out of the alert state")
        if settings.redis_url:
            client = connect(settings.redis_url.get_secret_value(), _REDIS_TIMEOUT_SECONDS)
            complain(f"took {_from_cache(client, request, settings):,} entries out of the cache")
    except redis.RedisError as error:
        raise BarbwatchError(f"cannot use Redis, so run this again: {error}") from None


def _from_cache(client: redis.Redis, request: Request, settings: Settings) -> int:
    texts = [*request.texts, *_texts(request, settings)]
    digests = {text_digest(each) for text in texts for each in (text, text[:PARENT_CHARACTERS])}
    # Each model and engine that has run has a prefix of its own, so all keys are looked at.
    keys = [
        key
        for key in client.scan_iter(f"{EMBEDDING_KEYS}*", SCAN_KEYS)
        if key.rpartition(b":")[2] in digests
    ]
    keys += map(parents.author_key, request.posts)
    if request.accounts:
        keys += (
            key
            for key, value in scan_values(client, parents.author_key("*"))
            if request.is_account(*parents.stored_author(key, value) or ())
        )
    return sum(map(client.unlink, keys))


def _texts(request: Request, settings: Settings) -> Iterator[str]:
    """An embedding is stored under its text's hash alone, so the input topic says which."""
    if not (request.posts or request.accounts):
        return
    decode = Decoder(settings)
    with browse(settings, [settings.input_topic]) as consumer:
        for record in until(consumer, consumer.end_offsets(list(consumer.assignment()))):
            if isinstance(post := decode(record.value), Post):
                for each in (post, post.reply_to):
                    if each and each.text and request.covers(each):
                        yield each.text
