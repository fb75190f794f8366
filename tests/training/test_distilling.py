import json
from unittest.mock import Mock

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

import barbwatch
from barbwatch.pipeline import words
from barbwatch.pipeline.bundle import ENCODER, open_bundle
from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.outputs import KINDS, Outputs
from barbwatch.training import corpora
from barbwatch.training.calibrate import calibrate, refit_groups
from barbwatch.training.corpora import OWN_LABELS, Corpora
from barbwatch.training.examples import Example, restyled, unlabelled
from barbwatch.training.pretrained import new_learner
from barbwatch.training.recipe import Shape, Source, Stage
from barbwatch.training.recipe_files import load_recipe
from barbwatch.training.shrink import shrink
from barbwatch.training.signal_scores import calibration_error, roc_auc
from barbwatch.training.teaching import Answer, taught
from tests.training.support import rows, write_rows

RECIPE = """
languages = ["en"]
held_out_folds = [4]
outputs = { signals = ["sarcasm"], window_size = 16, word_size = 16 }
calibration = [{ corpus = "sarcasm/many", signals = { sarcasm = "rare" } }]
replies = [{ corpus = "target/reddit", signals = { sarcasm = "echo" } }]

[[teacher]]
name = "wise"
encoder = "encoder"

[[teacher.stages]]
epochs = 12
learning_rate = 3e-3
head_learning_rate = 1e-2
sources = [{ corpus = "target/reddit" }]

[[teacher]]
name = "lazy"
encoder = "encoder"
frozen_layers = 1
stages = [{ epochs = 1, learning_rate = 1e-5, sources = [{ corpus = "target/reddit" }] }]

[model]
encoder = "encoder"
whole_words = true
vocabulary = { aligner = "encoder", sources = [{ corpus = "satire/foreign" }] }

[[model.stages]]
epochs = 6
learning_rate = 3e-3
head_learning_rate = 1e-2
imitation = 1.0
restyle = 0.1
sources = [{ corpus = "target/reddit", targets = false, teachers = { wise = 9, lazy = 1 } }]

[[model.stages]]
epochs = 8
learning_rate = 3e-3
head_learning_rate = 1e-2
imitation = 1.0
shrink = { layers = [0], heads = 1, feed_forward = 16 }
"""
STAGE = Stage(epochs=1, learning_rate=1)


@pytest.fixture
def folder(tmp_path):
    write_rows(tmp_path / "target/reddit.jsonl", rows())
    write_rows(tmp_path / "satire/foreign.jsonl", [{"text": f"qué gato {n}"} for n in range(40)])
    many = ({"text": f"so good {n}", "rare": n % 5 == 0} for n in range(4000))
    write_rows(tmp_path / "sarcasm/many.jsonl", many)
    (tmp_path / "small.toml").write_text(RECIPE)
    return tmp_path


def test_voting_teachers_make_a_shrunk_student_that_both_engines_serve(command, folder):
    done = command("train", folder / "small.toml", "--corpora", folder, "--out", folder / "out")
    assert done.status == 0, done.err
    assert done.score("Dice") > 0.95
    bundle = open_bundle(folder / "out")
    assert "| Dice | pooled | 1.000" in (bundle.folder / "README.md").read_text()
    assert bundle.tokenizer().encode("Qué gato").tokens == ["[CLS]", "que", "gato", "[SEP]"]
    shapes = {
        name.partition("layer.")[2]: each.shape for name, each in bundle.arrays(ENCODER).items()
    }
    assert (
        shapes["0.attention.self.key.weight"] == shapes["0.intermediate.dense.weight"] == (16, 32)
    )
    assert not any(name.startswith("1.") for name in shapes)
    posts = [
        {"text": "oh nice dog again", "reply_to": {"text": f"well {parent}. fine today"}}
        for parent in ("cat", "rain")
    ]
    for device in ("cpu", "torch-cpu"):
        after_cat, after_rain = barbwatch.load(bundle.folder, device=device).annotate(posts)
        assert [each["text"] for each in after_cat["targets"]] == ["dog"]
        assert after_cat["signals"]["sarcasm"] > 0.6 > 0.4 > after_rain["signals"]["sarcasm"]


def test_calibration_brings_scores_to_the_reserved_rows_rate(home, folder, monkeypatch):
    monkeypatch.chdir(home)
    recipe, rows = load_recipe(str(folder / "small.toml")), Corpora(folder, [4], ["en"], True)
    [source] = recipe.calibration
    reserved, learnt = rows.calibration_rows(source, 0), rows.training_rows(source, 0)
    assert len({row["text"] for row in reserved + learnt}) == len(reserved + learnt) == 4000
    learner = new_learner(recipe.teachers[0], recipe.outputs, [])
    column = recipe.outputs.column("sarcasm")
    learner.network.window_head.bias.data[column] = 2
    calibrate(learner, recipe, rows)
    said = learner.predict([unlabelled(row["text"], recipe.outputs) for row in reserved]).posts
    rate = np.mean([row["rare"] for row in reserved])
    assert said[:, column].sigmoid().mean().item() == pytest.approx(rate, abs=0.01)


def test_refitting_finds_a_group_that_the_head_had_missed(home, folder, monkeypatch):
    monkeypatch.chdir(home)
    changes = ['outputs.groups=["cat"]', 'grouped=[{ corpus = "target/reddit" }]']
    recipe = load_recipe(str(folder / "small.toml"), [*changes, "outputs.window_size=64"])
    rows = Corpora(folder, [4], ["en"])
    torch.manual_seed(0)
    learner = new_learner(recipe.teachers[0], recipe.outputs, [])
    learner.set_learning(False)
    refit_groups(learner, recipe, rows)
    unseen = rows.held_out("target/reddit")
    said = learner.predict([unlabelled(row["text"], recipe.outputs) for row in unseen]).posts
    assert roc_auc_score(["cat" in row["groups"] for row in unseen], said[:, -1].tolist()) > 0.95


def test_shrinking_takes_the_units_that_do_nothing(home, folder, monkeypatch):
    monkeypatch.chdir(home)
    recipe = load_recipe(str(folder / "small.toml"))
    learner = new_learner(recipe.teachers[0], recipe.outputs, [])
    for layer in learner.network.transformer.encoder.layer:
        layer.output.dense.weight.data[:, ::2] = 0
        layer.attention.output.dense.weight.data[:, :16] = 0
    blank = unlabelled("oh nice dog", recipe.outputs)
    examples = [Example(blank.text, np.ones_like(blank.post), np.ones_like(blank.words))]
    before = learner.predict(examples).words
    shrink(learner, Shape(heads=1, feed_forward=32), examples, STAGE)
    torch.testing.assert_close(learner.predict(examples).words, before, atol=0.005, rtol=0)


def test_a_label_is_the_rows_own_blended_with_the_weighted_vote():
    example = unlabelled("sure", Outputs())
    example.post[0] = 1

    def saying(score):
        full = (np.full_like(each, score) for each in (example.post, example.words))
        return Mock(answers=Mock(return_value=[Answer(*full, None)]))

    source = Source(corpus="x", teachers={"high": 3, "low": 1}, trust=0.25)
    tutors = {"low": saying(0.2), "high": saying(0.6), "unasked": saying(1)}
    [lesson] = taught([example], tutors, source, STAGE)
    assert lesson.post[:2].tolist() == pytest.approx([0.25 + 0.75 * 0.5, 0.5])
    np.testing.assert_allclose(lesson.words, 0.5)


def test_a_teacher_that_the_recipe_lacks_is_named(folder):
    with pytest.raises(BadFile, match="no teacher is named lazy"):
        load_recipe(str(folder / "small.toml"), ["teacher.1.name=idle"])


def test_own_labels_hold_no_text_and_take_it_from_the_corpora(tmp_path):
    labels = list(map(json.loads, corpora._OWN_LABELS_FILE.read_text().splitlines()))
    fields = {
        "corpus",
        "id",
        "lang",
        "spans",
        "kinds",
        "outside_kind",
        "hurt",
        "prejudice",
        "groups",
    }
    assert {field for row in labels for field in row} == fields
    assert {kind for row in labels for kind in row.get("kinds", [])} == set(KINDS)
    first, second = [row for row in labels if row.get("spans")][:2]
    text = "abcdefghij" * 60
    originals = [
        {"id": first["id"], "text": text, "targets": ["theirs"]},
        {"id": second["id"], "text": "a scored post", "split": "test"},
    ]
    write_rows(tmp_path / f"{first['corpus']}.jsonl", originals)
    [row] = Corpora(tmp_path, [], ["en"]).training_rows(Source(corpus=OWN_LABELS), 0)
    assert row["targets"] == [text[start:end] for start, end in first["spans"]]


@given(st.text(min_size=1))
def test_another_style_keeps_a_label_for_each_word(text):
    def count(text):
        return sum(map(words.can_be_target, words.split(text)[1::2]))

    assert count(restyled(text)) == count(text)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 5))))
def test_roc_auc_is_scikit_learns(pairs):
    labels, values = np.array([(True, 3), (False, 2), *pairs], float).T
    assert roc_auc(labels[:, None], values[:, None]) == pytest.approx(roc_auc_score(labels, values))


def test_calibration_error():
    labels = np.array([1, 0, 0, 0, 1, 1.0])
    assert calibration_error(labels, np.array([0.25] * 4 + [1, 1])) == 0
    assert calibration_error(labels, np.array([0.5] * 4 + [0.7] * 2)) == pytest.approx(1.6 / 6)
