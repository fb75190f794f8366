import os
import subprocess
import sys
import threading
from unittest.mock import Mock

import numpy as np
import pytest
import torch

from barbwatch.pipeline import engines
from barbwatch.pipeline.cache import MemoryCache
from barbwatch.pipeline.engines import cuda_graphs
from barbwatch.pipeline.engines.cpu_quota import usable_cores
from barbwatch.pipeline.engines.quiet_openvino import openvino
from barbwatch.pipeline.reader import Reader
from barbwatch.pipeline.windows import blank_ids
from tests.support import SAMPLES, TEXTS, barbwatch_command, json_lines

TORCH_DEVICES = ["torch-cpu", *(["cuda"] if torch.cuda.is_available() else [])]


@pytest.fixture(scope="module", params=TORCH_DEVICES)
def torch_engine(request, bundle):
    return engines.open_engine(bundle, request.param)


def spans(reading):
    return [target[:2] for target in reading.targets]


def some_batch(rows, width):
    numbers = np.random.default_rng(rows)
    ids = blank_ids(rows, width, whole_words=True)
    ids[..., :2] = numbers.integers(1000, 9000, (rows, width, 2))
    return ids, numbers.integers(2, width + 1, rows)


def test_the_engines_agree(bundle, engine, torch_engine):
    int8, exact = (
        Reader(bundle, each, MemoryCache()).read(TEXTS) for each in (engine, torch_engine)
    )
    pairs = list(zip(int8, exact, strict=True))
    gaps = [abs(a.inside_score - b.inside_score) for a, b in pairs]
    gaps += [abs(a.signals[name] - b.signals[name]) for a, b in pairs for name in a.signals]
    assert np.mean(gaps) < 0.015
    assert max(gaps) < 0.12
    assert np.mean([spans(a) == spans(b) for a, b in pairs]) > 0.85


def test_torch_reads_a_post_alike_alone_and_in_a_batch(bundle, torch_engine):
    reader = Reader(bundle, torch_engine, MemoryCache(0))
    for text, batched in zip(TEXTS[::5], reader.read(TEXTS)[::5], strict=True):
        [alone] = reader.read([text])
        assert alone.inside_score == pytest.approx(batched.inside_score, abs=0.01)
        assert alone.signals == pytest.approx(batched.signals, abs=0.01)
        assert spans(alone) == spans(batched) or torch_engine.name == "torch-float16"


def test_a_batch_that_runs_out_of_memory_is_split(torch_engine, monkeypatch):
    batch = some_batch(7, 10)
    [expected], run, room = torch_engine.encode([batch]), torch_engine._run, 2

    def small_card(ids, lengths):
        if len(ids) > room:
            raise torch.OutOfMemoryError
        return run(ids, lengths)

    monkeypatch.setattr(torch_engine, "_run", small_card)
    for ours, theirs in zip(*torch_engine.encode([batch]), expected, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1)
    room = 0
    with pytest.raises(torch.OutOfMemoryError):
        list(torch_engine.encode([batch]))


@pytest.mark.parametrize("can_record", [True, False])
def test_cuda_buckets_give_each_batch_its_own_answer(bundle, monkeypatch, caplog, can_record):
    """The bookkeeping around the graphs, with the CPU standing in for the card."""
    embed, graphs = engines.open_engine(bundle, "torch-cpu")._embed, []

    def record(bucket, pool):
        if not can_record:
            raise RuntimeError("the stream is capturing")

        def replay():
            for kept, new in zip(bucket._outputs, embed(*bucket._inputs), strict=True):
                kept.copy_(new)

        bucket._graph = Mock(replay=replay)
        graphs.append(tuple(bucket._inputs[0].shape[:2]))

    monkeypatch.setattr(cuda_graphs._Bucket, "record", record)
    monkeypatch.setattr(torch.Tensor, "pin_memory", lambda tensor: tensor.clone())
    for name in ("graph_pool_handle", "current_stream"):
        monkeypatch.setattr(torch.cuda, name, Mock())
    runner = cuda_graphs.CudaGraphs(embed, "cpu")
    batches = [some_batch(*shape) for shape in [(8, 16), (3, 16), (9, 16), (16, 16), (1, 32)]]
    for batch, answer in zip(batches, [runner.run(*batch) for batch in batches], strict=True):
        for ours, theirs in zip(answer, embed(*map(torch.from_numpy, batch)), strict=True):
            np.testing.assert_allclose(ours, theirs, atol=1)
    assert graphs == [(8, 16), (16, 16), (8, 32)] * can_record
    assert caplog.text.count("without CUDA graphs") == (not can_record)


def test_a_warm_engine_has_met_every_shape_that_posts_can_take(bundle, monkeypatch):
    shapes, start = set(), openvino.InferRequest.start_async

    def noted(request, inputs, **options):
        shapes.add(inputs[2].shape)
        return start(request, inputs, **options)

    monkeypatch.setattr(openvino.InferRequest, "start_async", noted)
    engine = engines.open_engine(bundle, "cpu", 1)
    engine.warm_up()
    prepared = set(shapes)
    texts = [f"{copy} " + "so " * words for words in range(100) for copy in range(words % 9)]
    assert len(Reader(bundle, engine, MemoryCache()).read(texts)) == len(texts)
    assert shapes == prepared
    assert len(prepared) <= 36


def test_cuda_is_chosen_when_present(monkeypatch, caplog):
    monkeypatch.setattr(engines, "_has_gpu", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    assert engines.best_device() == "cuda"
    monkeypatch.setattr(engines, "_has_torch", lambda: False)
    assert engines.best_device() == "cpu"
    assert "`cuda` extra" in caplog.text


def test_a_processor_without_vnni_gives_the_same_answers():
    native, avx2 = (
        json_lines(barbwatch_command("annotate", SAMPLES, "--device", "cpu", env=env).stdout)
        for env in (os.environ, os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"})
    )
    assert len(native) == 14
    for ours, theirs in zip(native, avx2, strict=True):
        assert ours["inside_score"] == pytest.approx(theirs["inside_score"], abs=0.06)


@pytest.mark.parametrize(
    ("files", "cores"),
    [
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "20000 100000\n"}, 1),
        ({"cpu.max": "max 100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "400000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
        ({}, 64),
    ],
)
def test_threads_follow_the_quota(tmp_path, monkeypatch, files, cores):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    assert usable_cores(tmp_path) == cores


def test_serving_on_a_cpu_loads_no_torch_and_no_telemetry(tmp_path):
    script = """if True:
        import sys, barbwatch
        barbwatch.load(device="cpu").annotate(["sure"])
        print(*{name.split(".")[0] for name, module in sys.modules.items() if module})
    """
    environment = os.environ | {"HOME": str(tmp_path), "CI": ""}
    loaded = subprocess.check_output(
        [sys.executable, "-c", script], env=environment, text=True
    ).split()
    assert "openvino" in loaded
    assert not {"torch", "transformers", "openvino_telemetry", "kafka"} & set(loaded)
    assert list(tmp_path.iterdir()) == []


def test_openvino_is_first_called_before_any_stream_starts(bundle, monkeypatch):
    """Two first calls at once can deadlock the process, too seldom for a test to wait for it."""
    callers, infer = [], openvino.InferRequest.start_async

    def noted(*arguments, **options):
        callers.append(threading.current_thread())
        return infer(*arguments, **options)

    monkeypatch.setattr(openvino.InferRequest, "start_async", noted)
    Reader(bundle, engines.open_engine(bundle, "cpu", 2), MemoryCache()).read(TEXTS)
    assert callers[0] is threading.current_thread()
    assert callers[-1] is not threading.current_thread()
