import os
import subprocess
import sys
import threading

import numpy as np
import pytest
import torch

from barbwatch.pipeline import engines
from barbwatch.pipeline.cache import MemoryCache
from barbwatch.pipeline.engines.cpu_quota import usable_cores
from barbwatch.pipeline.engines.quiet_openvino import openvino
from barbwatch.pipeline.reader import Reader
from tests.support import SAMPLES, TEXTS, barbwatch_command, json_lines

TORCH_DEVICES = ["torch-cpu", *(["cuda"] if torch.cuda.is_available() else [])]


@pytest.fixture(scope="module", params=TORCH_DEVICES)
def torch_engine(request, bundle):
    return engines.open_engine(bundle, request.param)


def spans(reading):
    return [target[:2] for target in reading.targets]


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
    ids, lengths = np.arange(1000, 1070).reshape(7, 10), np.arange(4, 11)
    expected, run, room = torch_engine.encode(ids, lengths), torch_engine._run, 2

    def small_card(ids, lengths):
        if len(ids) > room:
            raise torch.OutOfMemoryError
        return run(ids, lengths)

    monkeypatch.setattr(torch_engine, "_run", small_card)
    for ours, theirs in zip(torch_engine.encode(ids, lengths), expected, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1)
    room = 0
    with pytest.raises(torch.OutOfMemoryError):
        torch_engine.encode(ids, lengths)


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
    callers, infer = [], openvino.InferRequest.infer

    def noted(*arguments, **options):
        callers.append(threading.current_thread())
        return infer(*arguments, **options)

    monkeypatch.setattr(openvino.InferRequest, "infer", noted)
    Reader(bundle, engines.open_engine(bundle, "cpu", 2), MemoryCache()).read(TEXTS)
    assert callers[0] is threading.current_thread()
    assert threading.current_thread() not in callers[1:]
