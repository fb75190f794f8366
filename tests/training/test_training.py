import itertools
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from rich.progress import Progress
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

import barbwatch
from barbwatch.pipeline.extractor import Target
from barbwatch.pipeline.heads import Reading
from barbwatch.pipeline.windows import WindowMaker
from barbwatch.training import fit
from barbwatch.training.corpora import Corpora, copy_key
from barbwatch.training.evaluate import score_targets
from barbwatch.training.examples import make_examples
from barbwatch.training.recipe import Source
from barbwatch.training.recipe_files import load_recipe
from barbwatch.training.scores import dice
from barbwatch.training.train import train

TRAIN = str(Path(sys.executable).with_name("barbwatch-train"))
RECIPE = """
name = "tiny"
languages = ["en"]
held_out_folds = [4]
outputs = {{ signals = ["hurt", "mockery"], window_size = 16, word_size = 16 }}

[teacher]
encoder = "{encoder}"
dropout = 0.0

[[teacher.stages]]
epochs = 12
learning_rate = 3e-3
head_learning_rate = 1e-2
sources = [{{ corpus = "target/reddit" }}]

[model]
encoder = "{encoder}"
layers = [0]

[[model.stages]]
epochs = 12
learning_rate = 3e-3
head_learning_rate = 1e-2
caution = 1.0
imitation = 1.0
sources = [{{ corpus = "sarcasm/unlabelled" }}]
"""


def write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))


@pytest.fixture(scope="module")
def task(tmp_path_factory, bundle):
    """A folder with a tiny encoder, corpora in which any animal is the target, and a recipe."""
    folder = tmp_path_factory.mktemp("task")
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    BertModel(
        BertConfig(vocab_size=bundle.tokenizer().get_vocab_size(), **sizes, num_hidden_layers=2)
    ).save_pretrained(folder / "encoder")
    PreTrainedTokenizerFast(tokenizer_object=bundle.tokenizer()).save_pretrained(folder / "encoder")
    parts = itertools.product(
        ["oh", "well", "sure", "wow", "right", "so"],
        ["nice", "great", "lovely", "fine", "good", "smart", "top"],
        ["cat", "dog", "horse", "", ""],
        ["there", "again", "today"],
    )
    rows = [
        {"text": " ".join(words), "targets": [words[2]] if words[2] else []}
        for words in sorted(set(parts))
    ]
    write(
        folder / "corpora/target/reddit.jsonl",
        [row | {"fold": n % 5} for n, row in enumerate(rows)],
    )
    write(folder / "corpora/sarcasm/unlabelled.jsonl", [{"text": row["text"]} for row in rows])
    (folder / "tiny.toml").write_text(RECIPE.format(encoder=folder / "encoder"))
    return folder


def test_a_student_learns_from_its_teacher_and_survives_saving_and_serving(task):
    def run(*arguments):
        done = subprocess.run([TRAIN, *arguments], cwd=task, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    run("train", "tiny.toml", "--corpora", "corpora", "--out", "bundle")
    table = run("evaluate", "--corpora", "corpora", "--model", "bundle")
    assert table.strip() in (task / "bundle/README.md").read_text()
    pooled = next(line for line in table.splitlines() if "pooled" in line)
    assert float(pooled.split("|")[3].split()[0]) > 0.95
    for device in ("cpu", "torch-cpu"):
        named, unnamed = barbwatch.load(task / "bundle", device=device).annotate(
            ["oh nice dog again", "so top today"]
        )
        assert ([each["text"] for each in named["targets"]], unnamed["location"]) == (
            ["dog"],
            "OUTSIDE",
        )


def test_an_interrupted_run_resumes_to_the_same_weights(task, tmp_path, monkeypatch):
    recipe = load_recipe(str(task / "tiny.toml"))
    stage = recipe.teachers[0].stages[0].model_copy(update={"epochs": 3})
    model = recipe.teachers[0].model_copy(update={"stages": [stage], "dropout": 0.1})
    recipe = recipe.model_copy(update={"teachers": [], "model": model})
    saves, save = [], fit.save_tensors

    def weights(folder):
        corpora = Corpora(task / "corpora", [4], ["en"])
        return train(
            recipe, corpora, tmp_path / folder, Progress(disable=True)
        ).learner.network.state_dict()

    def save_and_fail_once(*arguments):
        saves.append(save(*arguments))
        if len(saves) == 1:
            raise KeyboardInterrupt

    expected = weights("whole")
    monkeypatch.setattr(fit, "save_tensors", save_and_fail_once)
    with pytest.raises(KeyboardInterrupt):
        weights("broken")
    torch.testing.assert_close(weights("broken"), expected)
    assert len(saves) == 3


def test_scored_rows_and_their_copies_never_train(tmp_path):
    write(
        tmp_path / "a/one.jsonl",
        [{"text": "You're SO smart!", "fold": 4}, {"text": "kept", "fold": 0}],
    )
    others = [
        {"text": "@kim you 're so smart https://example.org"},
        {"text": "official", "split": "test"},
        {"text": "otra cosa", "lang": "es"},
        {"text": "kept too", "split": "train"},
    ]
    write(tmp_path / "b/two.jsonl", others)
    corpora = Corpora(tmp_path, [4], ["en"])
    kept = [
        row["text"]
        for name in corpora.names
        for row in corpora.training_rows(Source(corpus=name), 0)
    ]
    assert kept == ["kept", "kept too"]
    assert copy_key("<user> a b") == copy_key("A, B URL")


def test_labels_follow_their_words_through_the_cleaning(bundle):
    rows = [
        {"text": "<user> emoji_12 i love # this phone", "targets": ["phone"], "spans": [[30, 35]]},
        {"text": "He's a pro, isn't he", "targets": ["He's he"], "kinds": ["person"], "hurt": 1},
    ]
    outputs, windows = bundle.manifest.outputs, WindowMaker(bundle.tokenizer(), whole_words=True)
    spanned, bag = make_examples(rows, Source(corpus="x"), outputs, windows)
    assert spanned.text == "@user 🙂 i love #this phone"
    assert spanned.words[:, 0].tolist() == [0, 0, 0, 0, 1]
    assert bag.words[:, 0].tolist() == [1, 0, 0, 0, 1]
    assert bag.post[7:9].tolist() == [0, 1]
    assert np.isnan(spanned.post[7:]).all()


def test_scores():
    assert (dice([], []), dice(["a"], []), dice([], ["a"])) == (1, 0, 0)
    assert dice(["My BOSS", "boss"], ["the boss's"]) == pytest.approx(2 * 1 / (2 + 3))
    rows = [{"text": "my boss", "targets": each} for each in (["my boss"], ["boss"], ["boss"], [])]
    inside, outside = (
        Reading(0.5, each, "thing", {}, {}) for each in ([Target(3, 7, 1, "person")], [])
    )
    scores = score_targets(list(zip(rows, [inside, inside, outside, outside], strict=True)))
    assert scores.dice.value == pytest.approx((2 / 3 + 1 + 0 + 1) / 4)
    assert (scores.exact_match, scores.gate_f1) == (0.5, pytest.approx(0.8))
    assert scores.gate_balanced_accuracy.value == pytest.approx((2 / 3 + 1) / 2)


def test_the_default_recipe_made_the_shipped_model(bundle):
    recipe = load_recipe("default")
    assert (recipe.name, recipe.outputs) == (bundle.manifest.name, bundle.manifest.outputs)
    assert recipe.card.strip() in (bundle.folder / "README.md").read_text()
