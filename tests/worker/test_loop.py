import gc
import time
from unittest.mock import Mock

import pytest

from barbwatch.pipeline.cache import MemoryCache
from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.panel import EncoderMember, Panel
from barbwatch.pipeline.reader import Reader
from barbwatch.worker.health import Health
from barbwatch.worker.loop import Loop
from barbwatch.worker.micro_batches import MicroBatches
from barbwatch.worker.parents import ParentAuthors
from barbwatch.worker.processor import ModelFailed, Processor
from barbwatch.worker.settings import AnnotationSettings
from barbwatch.worker.transport import Record, Rewound
from tests.support import Clock, posts


class Scripted:
    """Gives each of `polls` in turn, raising those that are exceptions."""

    def __init__(self, *polls):
        self.polls, self.delivered, self.ahead, self.committed = list(polls), [], [0], None
        self.read = 0

    def poll(self, seconds):
        step = self.polls.pop(0) if self.polls else None
        if isinstance(step, Exception):
            raise step
        self.read += len(step or ())
        self.ahead.append(self.read - len(self.delivered))
        return step and [Record(post, post["id"]) for post in step]

    def deliver(self, origins, outcomes):
        self.delivered += zip(origins, outcomes, strict=True)

    def commit(self):
        self.committed = len(self.delivered)


@pytest.fixture
def run(bundle, engine):
    def run(transport, fails=lambda ids: False, keep_going=lambda: True, **settings):
        def encode(batches):
            for ids, lengths in batches:
                if any(fails(row[:length]) for row, length in zip(ids, lengths, strict=True)):
                    raise RuntimeError("words of the post")
            return engine.encode(batches)

        flaky = Mock(encode=encode, callers=2, shapes=engine.shapes)
        flaky.name = "flaky"
        panel = Panel([EncoderMember(Reader(bundle, flaky, MemoryCache()))])
        processor = Processor(panel, ParentAuthors(), AnnotationSettings())
        Loop(transport, processor, AnnotationSettings(**settings)).run(keep_going)
        return transport

    return run


def test_a_batch_closes_on_its_budget_or_its_deadline():
    clock = Clock()
    batches = MicroBatches(100, 0.5, clock)
    assert batches.due_in() == float("inf")
    batches.add("a", 60)
    clock.now += 0.25
    assert batches.due_in() == 0.25
    batches.add("b", 60)
    assert (batches.due_in(), batches.take(), batches.due_in()) == (0, ["a"], 0.5)
    clock.now += 0.5
    assert (batches.due_in(), batches.take()) == (0, ["b"])
    batches.add("huge", 5000)
    assert batches.take() == ["huge"]


def test_order_holds_and_reading_stays_just_ahead_of_the_output(run):
    transport = run(Scripted(*(posts(10, start) for start in range(0, 600, 10))), batch_tokens=200)
    assert [answer["id"] for _, answer in transport.delivered] == list(map(str, range(600)))
    assert transport.committed == 600
    assert max(transport.ahead) < 80


def test_a_stop_drains_what_was_read(run):
    turns = iter([True, False])
    transport = run(Scripted(posts(50), posts(50, 50)), keep_going=lambda: next(turns, False))
    assert transport.committed == 50


def test_a_rewind_forgets_what_was_not_delivered(run):
    transport = run(Scripted(posts(5), Rewound(), posts(5)), batch_wait_ms=60_000)
    assert [origin for origin, _ in transport.delivered] == list("01234")


def test_a_post_that_breaks_the_model_is_isolated(run, bundle):
    poison, batch = bundle.tokenizer().token_to_id("zebra"), posts(40)
    batch[17]["text"] = "what a zebra"
    outcomes = [each for _, each in run(Scripted(batch), lambda ids: poison in ids).delivered]
    refusal = outcomes.pop(17)
    assert isinstance(refusal, BadRecord)
    assert (refusal.reason, str(refusal)) == (
        "model_error",
        "the model raised RuntimeError on this post",
    )
    assert [each["status"] for each in outcomes] == ["ok"] * 39


def test_a_model_that_fails_on_everything_stops_the_loop(run):
    transport = Scripted(posts(40))
    with pytest.raises(ModelFailed):
        run(transport, lambda ids: True)
    assert (transport.delivered, transport.committed) == ([], None)


def test_neither_posts_nor_refusals_wait_for_the_garbage_collector(annotator):
    """The command runs it seldom, so a cycle that held a record would let memory grow."""
    bad = [b"{", b"\xff", b"[" * 5000, b'{"id": 1.5, "text": ""}', b'{"id": 1}']

    def cycles(rounds):
        polls = iter(
            [[Record(each, None) for each in [*bad, *posts(5, 5 * n)]] for n in range(rounds)]
        )
        transport = Mock(poll=lambda _: next(polls, None), deliver=lambda *_: None)
        gc.collect()
        gc.disable()
        try:
            Loop(transport, annotator._processor, AnnotationSettings(batch_wait_ms=0)).run()
            return gc.collect()
        finally:
            gc.enable()

    assert cycles(100) < 100


def test_a_hung_engine_silences_the_heartbeat(run):
    beats, during_hang = [], []

    def hangs(_):
        before = len(beats)
        time.sleep(0.3)
        during_hang.append(len(beats) - before)

    transport = run(Scripted(posts(1)), hangs, keep_going=lambda: not beats.append(1))
    assert (len(transport.delivered), during_hang) == (1, [0])
    assert beats


def test_health_follows_the_loop_and_the_model():
    clock = Clock()
    health = Health(30, clock)
    assert (health.why_not_alive(), health.why_not_ready()) == (None, "waiting for kafka")
    health.set_waiting("kafka", False)
    clock.now += 31
    assert "stuck" in health.why_not_alive()
    health.loop_turned()
    assert health.why_not_ready() is None
    health.fail("the model fails")
    assert health.why_not_alive() == health.why_not_ready() == "the model fails"
