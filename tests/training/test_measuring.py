"""Splits, scores, searches and the protocol."""

import itertools
import random

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics
from sklearn.feature_extraction.text import TfidfVectorizer

from barbwatch.pipeline.passage import Passage
from barbwatch.pipeline.systems.specs import Search, WordBayes
from barbwatch.pipeline.systems.task import GATE, TARGETS, Task
from barbwatch.training.cases import Case, read_case
from barbwatch.training.corpora import Corpora
from barbwatch.training.scores import Scored
from barbwatch.training.significance import corrected_t_test, interval
from barbwatch.training.splits import corpus_cases, corpus_split, file_split, key_of, random_split
from barbwatch.training.systems import topic_matching, trainer
from barbwatch.training.systems.estimators import oversampled
from barbwatch.training.systems.search import best_of
from tests.training.support import WORDS, rows, write_rows
from tests.training.test_systems import MEAN, SVM, TUNE, extractor, vote, write_recipe

CASES = [read_case(row, TARGETS, "", row["id"]) for row in rows()]


def scored(task, labels, values):
    cases = [Case("", "", Passage(""), tuple(each)) for each in labels]
    return Scored(task, cases, values, [[]] * len(cases))


def test_measures_agree_with_scikit_learn():
    generator = np.random.default_rng(0)
    degrees, values = generator.random((2, 300, 3))
    labels, said = degrees > 0.7, values >= 0.5
    binary = scored(GATE, labels[:, :1], values[:, :1])
    pair = labels[:, 0], said[:, 0]
    groups = scored(Task(kind="multi-label", groups=("a", "b", "c")), labels, values)
    degree = scored(
        Task(kind="regression", signal="d", scale=(1, 5)), degrees[:, :1], values[:, :1]
    )
    for ours, theirs in [
        (binary.score("accuracy"), metrics.accuracy_score(*pair)),
        (binary.score("balanced_accuracy"), metrics.balanced_accuracy_score(*pair)),
        (binary.score("f1"), metrics.f1_score(*pair)),
        (binary.score("outside_f1"), metrics.f1_score(*pair, pos_label=0)),
        (binary.score("macro_f1"), metrics.f1_score(*pair, average="macro")),
        (groups.score(), metrics.f1_score(labels, said, average="macro")),
        (degree.score(), 4 * metrics.root_mean_squared_error(degrees[:, 0], values[:, 0])),
    ]:
        assert ours == pytest.approx(theirs)
    value, low, high = interval(binary, "accuracy")
    assert (high - low) / 2 == pytest.approx(1.96 * np.sqrt(value * (1 - value) / 300), rel=0.1)


def test_finding_nothing_has_no_dice_but_a_high_word_accuracy():
    case = read_case(
        {"text": "I just love my boss, I really do!", "target": "my boss"}, TARGETS, "", ""
    )
    nothing = Scored(TARGETS, [case], np.zeros((1, 1)), [[]])
    assert (nothing.score("dice"), nothing.score("word_accuracy")) == (0, 6 / 8)


def test_the_corrected_t_test_is_less_sure_than_the_plain_one():
    gaps = [0.03, 0.01, -0.01, 0.04, 0.02, 0.02, 0.0, 0.05, 0.01, 0.03]
    plain = stats.ttest_1samp(gaps, 0)
    assert corrected_t_test(gaps, 0) == pytest.approx(plain.pvalue)
    expected = 2 * stats.t.sf(plain.statistic / np.sqrt(1 + 10 * 0.5), 9)
    assert plain.pvalue < 0.05 < corrected_t_test(gaps, 0.5) == pytest.approx(expected)


def test_random_splits_are_seeded_and_keep_copies_together():
    copies = [case._replace(post=Passage(f"@kim {case.post.text.upper()}!")) for case in CASES]
    split = random_split(CASES + copies, 1)
    assert [len(side) / 1008 for side in split] == pytest.approx([0.6, 0.1, 0.3], abs=0.005)
    assert sum(len(set(map(key_of, side))) for side in split) == len(CASES)
    assert split == random_split(CASES + copies, 1) != random_split(CASES + copies, 2)


def test_a_files_row_keeps_its_side_as_the_file_grows():
    for small, grown in zip(file_split(CASES[:200]), file_split(CASES[::-1]), strict=True):
        assert set(small) < set(grown)


def test_what_another_corpus_holds_out_is_neither_learnt_nor_tuned_on(tmp_path):
    sides = {"a": "train", "b": "train", "c": "dev", "d": "dev", "e": "test", "E!": "train"}
    write_rows(
        tmp_path / "x/own.jsonl", [{"text": t, "split": s, "targets": []} for t, s in sides.items()]
    )
    write_rows(tmp_path / "x/other.jsonl", [{"text": text, "fold": 4} for text in "bd"])
    corpora = Corpora(tmp_path, [4], ["en"])
    split = corpus_split(corpora, corpus_cases(corpora, ["x/own"], TARGETS))
    assert [[case.post.text for case in side] for side in split] == [["a"], ["c"], ["e"]]


@pytest.mark.parametrize("rare", [1, 3])
def test_smote_evens_the_classes_with_points_between_the_rare_ones(rare):
    table, labels = oversampled(np.arange(20.0)[:, None], (np.arange(20) < rare).astype(int), 0)
    made = table[labels == 1]
    assert (len(made), made.min(), made.max()) == (20 - rare, 0, rare - 1)
    assert (len(np.unique(made)) > rare) == (rare > 1)


def searched(**settings):
    tried = []

    def attempt(model):
        tried.append(model.smoothing)
        return -abs(np.log(model.smoothing / 3)), model.smoothing

    return best_of(WordBayes(kind="naive-bayes"), Search(**settings), 0, attempt), tried


def test_searches():
    assert searched(method="grid", space={"smoothing": [1, 2, 9]}) == (2, [1, 2, 9])
    space = {"smoothing": {"low": 1e-6, "high": 1e6}}
    best, tried = searched(method="bayes", space=space, trials=30)
    assert (len(tried), best) == (30, pytest.approx(3, rel=0.5))
    # Half of all blind guesses would be over 1,000 times off.
    assert np.median(np.abs(np.log10(np.array(tried[10:]) / 3))) < 1.5
    assert len(searched(method="bayes", space=space, seconds=1e-9)[1]) == 1


def test_the_protocol_tells_a_model_that_learns_from_one_that_cannot(command, tmp_path):
    good = write_recipe(tmp_path / "good.toml", "spans", extractor("td-lstm"))
    deaf = write_recipe(tmp_path / "deaf.toml", "spans", 'kind = "naive-bayes", smoothing = 1e9')
    done = command("measure --corpora corpora --splits 3", good, deaf)
    first, second = done.table()
    assert float(first["Dice"].split(" ± ")[0]) > 0.95
    assert float(second["Dice"].split(" ± ")[0]) == pytest.approx(0.5, abs=0.1)
    assert float(second["p"]) < 0.05 < float(first["p"])
    assert float(first["training, s"]) > 0
    assert "303 training, 50 validation and 151 test rows" in done.out


def test_a_vote_picks_from_stored_predictions_and_never_by_test_rows(
    command, tmp_path, monkeypatch
):
    """Only `b` can see the context, which gives the label; but the test rows have it reversed."""
    write_rows(
        tmp_path / "corpora/target/reddit.jsonl",
        [row | {"echo": row["echo"] != (row["fold"] > 2)} for row in rows()],
    )
    model = vote("weighted-mean", MEAN, f'{TUNE}, reads = "context"') + ", subsets = true"
    recipe = write_recipe(tmp_path / "vote.toml", "echo", model)
    line = "measure --checkpoints", tmp_path / "kept", "--corpora", tmp_path / "corpora", recipe
    scores = {row["system"]: row["accuracy"] for row in command(*line).table()}
    assert scores.pop("vote: a") > "0.2"
    assert scores == {"vote (b)": "0.000", "vote: b, the best on validation": "0.000"}
    monkeypatch.delattr(trainer, "descend")
    assert command(*line).table()[0]["system"] == "vote (b)"


def test_a_grid_keeps_what_learns_and_stops_it_early(command, tmp_path):
    grid = '{ "fit.learning_rate" = [1e-12, 2e-2], "fit.optimiser" = ["adafactor"] }'
    model = f'{MEAN}, search = {{ method = "grid", space = {grid} }}'
    recipe = write_recipe(tmp_path / "grid.toml", "pet", model)
    done = command("train --corpora corpora --set model.fit.epochs=50", recipe, "--out", tmp_path)
    assert done.score("F1") > 0.95
    assert '"learning_rate": 0.02' in (tmp_path / "manifest.json").read_text()
    kept, _, run = done.err.split("kept epoch ")[2].split()[:3]
    assert int(run) == int(kept) + 2


def test_ablation_finds_the_category_that_matters(command, tmp_path):
    features = 'linguistic = { language = "en", categories = ["lexical", "social"], keep = 0.1 }'
    fit = "fit = { epochs = 10, patience = 10, learning_rate = 0.1 }"
    recipe = write_recipe(tmp_path / "all.toml", "pet", f'kind = "network", {features}, {fit}')
    table = command("measure --corpora corpora --ablate", recipe).table()
    good = [row["system"] for row in table if float(row["accuracy"]) > 0.9]
    assert (len(table), good) == (5, ["all", "all, only lexical", "all, without social"])


def test_recipes_for_different_tasks_are_not_measured_together(command, tmp_path):
    recipes = (write_recipe(tmp_path / f"{task}.toml", task, SVM) for task in ("pet", "echo"))
    assert command("measure --corpora corpora", *recipes).refused("differ in task")


def test_topic_matching_equals_the_greedy_choice_over_the_whole_matrix(monkeypatch):
    monkeypatch.setattr(topic_matching, "_CANDIDATES", 2)
    draw = random.Random(0)
    texts = [" ".join(draw.choices(WORDS, k=draw.randint(8, 20))) for _ in range(70)]
    vectors = TfidfVectorizer().fit_transform(texts)
    likeness, expected = (vectors[:30] @ vectors[30:].T).toarray(), {}
    for row, column in sorted(
        itertools.product(range(30), range(40)), key=lambda at: -likeness[at]
    ):
        if row not in expected and column not in expected.values():
            expected[row] = column
    pairs = topic_matching.match_topics(texts[:30], texts[30:])
    assert {first: second for first, second, _ in pairs} == expected
