"""`barbwatch publish`: a file of posts to the input topic."""

import hashlib
import json
import uuid
from collections import Counter
from collections.abc import Iterator

from barbwatch.pipeline.command_line import complain
from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.files.file_input import FileInput
from barbwatch.worker.decoder import Decoder, Dropped
from barbwatch.worker.kafka.clients import require_topics
from barbwatch.worker.kafka.sender import send_all
from barbwatch.worker.kafka.session import Outgoing
from barbwatch.worker.settings import Settings


def publish(file: FileInput, settings: Settings) -> None:
    require_topics(settings, [settings.input_topic])
    dropped = Counter[str]()
    sent = send_all(settings, _records(file, settings, dropped))
    left_out = "".join(f"; left out {count:,} {reason}" for reason, count in dropped.items())
    complain(f"sent {sent:,} posts to {settings.input_topic}{left_out}")


def _records(file: FileInput, settings: Settings, dropped: Counter[str]) -> Iterator[Outgoing]:
    """Rows go out as they are, for a worker with the same format; only a missing id is added."""
    decode, prefix = Decoder(settings), _id_prefix(file)
    for row in file.rows(settings):
        default_id = f"{prefix}-{row.number}"
        post = decode(row.fields, default_id)
        if isinstance(post, Dropped):
            dropped[post.reason] += 1
        elif isinstance(post, BadRecord):
            file.refuse(row, post)
        elif isinstance(row.fields, dict):
            fields = row.fields | {"id": default_id} if post.id == default_id else row.fields
            # Half an emoji goes out as the JSON escape that it came in as.
            value = json.dumps(fields, ensure_ascii=False).encode(errors="backslashreplace")
            # One key for a post, its edits and its deletion keeps them in order.
            record = Outgoing(settings.input_topic, (post.local_id or post.id).encode(), value, [])
            if record.size <= settings.max_output_bytes:
                yield record
            else:
                file.refuse(row, f"the record is over {settings.max_output_bytes:,} bytes")


def _id_prefix(file: FileInput) -> str:
    """The same file gives the same ids again, and another file never does."""
    if file.is_standard_input or not file.path.is_file():
        return uuid.uuid4().hex[:12]  # a pipe can be read only once
    with file.path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()[:12]
