"""The loop that every command runs: poll, decode, batch, annotate, deliver."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Generic

from barbwatch.pipeline.observer import Observer
from barbwatch.pipeline.passage import PARENT_CHARACTERS
from barbwatch.pipeline.pending import Pending
from barbwatch.worker.decoder import Decoded, Decoder
from barbwatch.worker.micro_batches import MicroBatches
from barbwatch.worker.post import Post
from barbwatch.worker.processor import Outcome, Processor
from barbwatch.worker.settings import AnnotationSettings
from barbwatch.worker.transport import Origin, Record, Rewound, Transport

# The engine has its next batch in hand while this thread publishes one and prepares another.
_BATCHES_IN_FLIGHT = 2
# The longest that the loop waits at a time, and so how soon it sees a signal.
_IDLE_SECONDS = 0.1
# How often to look for input while the engine is busy but could take more.
_BUSY_SECONDS = 0.004


class Loop(Generic[Origin]):
    def __init__(
        self,
        transport: Transport[Origin],
        processor: Processor,
        settings: AnnotationSettings,
        observer: Observer | None = None,
    ) -> None:
        self._transport = transport
        self._processor = processor
        self._decode = Decoder(settings)
        self._observer = observer or Observer()
        self._waiting = MicroBatches[tuple[Origin, Decoded]](
            settings.batch_tokens, settings.batch_wait_ms / 1000
        )
        self._in_flight: deque[tuple[list[Origin], Pending[list[Outcome]]]] = deque()
        self._input_ended = False

    def run(self, keep_going: Callable[[], bool] = lambda: True) -> None:
        """Run until the input ends or `keep_going` says no. Then drain.

        It is asked when a batch is done and while there is none, so it doubles as a heartbeat
        that a hung engine silences.
        """
        batch_done = False
        while not self._input_ended or self._waiting or self._in_flight:
            if batch_done or not self._in_flight:
                self._input_ended |= not keep_going()
            try:
                self._take_input()
                self._start_batches()
                batch_done = self._finish_batch()
            except Rewound:
                self._waiting.clear()
                self._in_flight.clear()
        with suppress(Rewound):  # what is not committed is read again, by the next worker
            self._transport.commit()

    def _take_input(self) -> None:
        if self._input_ended or self._waiting.full:
            return
        wait = 0 if self._in_flight else min(self._waiting.due_in(), _IDLE_SECONDS)
        records = self._transport.poll(wait)
        if records is None:
            self._input_ended = True
        elif records:
            with self._observer.timed("decode"):
                for record in records:
                    decoded = self._decode(record.payload, record.default_id)
                    self._waiting.add((record.origin, decoded), _tokens(record, decoded))

    def _start_batches(self) -> None:
        while self._waiting and len(self._in_flight) < _BATCHES_IN_FLIGHT:
            if self._waiting.due_in() and not self._input_ended:
                return
            batch = self._waiting.take()
            pending = self._processor.start([decoded for _, decoded in batch])
            self._in_flight.append(([origin for origin, _ in batch], pending))

    def _finish_batch(self) -> bool:
        if not self._in_flight:
            return False
        origins, pending = self._in_flight[0]
        saturated = len(self._in_flight) == _BATCHES_IN_FLIGHT and self._waiting.full
        if not pending.wait(_IDLE_SECONDS if saturated else _BUSY_SECONDS):
            return False
        self._in_flight.popleft()
        self._transport.deliver(origins, pending.result())
        return True


def _tokens(record: Record[Origin], decoded: Decoded) -> int:
    """An estimate, as a cached post is never tokenised. Bulk counts too, which bounds memory."""
    characters = 0
    if isinstance(decoded, Post):
        parent = decoded.reply_to.text if decoded.reply_to else None
        characters = len(decoded.text or "") + min(len(parent or ""), PARENT_CHARACTERS)
    bulk = len(record.payload) if isinstance(record.payload, bytes) else 0
    return 2 + max(characters // 4, bulk // 256)
