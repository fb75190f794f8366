import json
import shutil

import pytest

import barbwatch
from barbwatch.pipeline.bundle import CARD, DEFAULT_MODEL, HEADS, MANIFEST, open_bundle
from barbwatch.pipeline.errors import BadBundle
from tests.support import FORMAT_1, json_lines


def test_the_default_model_fits_its_budget_and_has_its_card():
    assert sum(path.stat().st_size for path in DEFAULT_MODEL.iterdir()) < 50_000_000
    assert "pooled" in (DEFAULT_MODEL / CARD).read_text()


def test_a_damaged_file_is_named(tmp_path):
    shutil.copy(DEFAULT_MODEL / MANIFEST, tmp_path)
    (tmp_path / HEADS).write_bytes((DEFAULT_MODEL / HEADS).read_bytes()[:-1])
    with pytest.raises(BadBundle, match=f"{HEADS} does not match"):
        open_bundle(tmp_path).arrays(HEADS)


@pytest.mark.parametrize("device", ["cpu", "torch-cpu"])
def test_a_bundle_of_format_1_gives_the_annotations_that_it_always_gave(device):
    expected = json_lines((FORMAT_1 / "annotations.jsonl").read_text())
    annotator = barbwatch.load(FORMAT_1, device=device)
    for ours, then in zip(annotator.annotate([e["text"] for e in expected]), expected, strict=True):
        assert (ours["model"], ours["location"]) == (then["model"], then["location"])
        assert [each["text"] for each in ours["targets"]] == [e["text"] for e in then["targets"]]
        assert ours["signals"] == pytest.approx(then["signals"], abs=0.03)


def test_a_later_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / MANIFEST).write_text(json.dumps({"format_version": 99}))
    with pytest.raises(BadBundle, match="upgrade barbwatch"):
        open_bundle(tmp_path)


def test_a_hub_id_is_fetched_and_a_path_is_not(monkeypatch, bundle):
    asked = []
    monkeypatch.setattr(
        "huggingface_hub.snapshot_download", lambda name, **_: asked.append(name) or DEFAULT_MODEL
    )
    assert open_bundle("team/model").identity == bundle.identity
    with pytest.raises(BadBundle, match="not a model bundle"):
        open_bundle("./team/model")
    assert asked == ["team/model"]
