"""A team's own file: reading it, training on it, and judging the result."""

import csv
import json
from html.parser import HTMLParser

import pytest

import barbwatch
from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.systems.task import TARGETS
from barbwatch.training.labelled_file import LabelledFile
from barbwatch.training.recipe_files import load_recipe
from tests.support import json_lines
from tests.training.support import rows
from tests.training.test_systems import write_recipe

HUHU = "index,tweet,humor,prejudice_woman,prejudice_lgbtiq,prejudice_inmigrant_race,gordofobia"


def write_csv(path, lines, header=("text", "target")):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *lines])
    return path


@pytest.fixture
def labels(tmp_path):
    lines = [(row["text"], ", ".join(row["targets"]) or "OUTSIDE") for row in rows()]
    return write_csv(tmp_path / "labels.csv", lines)


@pytest.fixture
def bayes(command, labels, tmp_path):
    def train(name, smoothing):
        recipe = write_recipe(tmp_path / "r.toml", "spans", f'kind = "naive-bayes", {smoothing=}')
        assert command("train", recipe, "--data", labels, "--out", tmp_path / name).status == 0
        return tmp_path / name

    return train


def test_labels_that_are_not_in_their_text_are_named_by_line(tmp_path, capsys):
    lines = [
        ("My  boss and Kim’s cat, wow", "my boss, Kim's cat"),
        ("yeah right", "outside"),
        ("lovely outside today", "outside"),
        ("nice catalogue", "cat"),
        ("no label", ""),
        ("the boss of my team", "my boss"),
        ("lovely outside", "OUTSIDE"),
    ]
    file = LabelledFile(write_csv(tmp_path / "l.csv", lines, ("Tweet", "Targets")))
    spans = [case.spans for case in file.cases(TARGETS)]
    assert spans == [((0, 8), (13, 22)), (), ((7, 14),), ()]
    assert [line.partition(", ")[2] for line in capsys.readouterr().err.splitlines()] == [
        "line 5: the target 'cat' is not in the text",
        "line 6: it has no target: write OUTSIDE if the text names none",
        "line 7: the target 'my boss' is not in the text",
    ]


def test_a_file_without_labels_is_refused_once(tmp_path):
    file = LabelledFile(write_csv(tmp_path / "l.csv", [("a b", "b")], ("text", "victim")))
    with pytest.raises(BadFile, match="needs a column named target"):
        file.cases(TARGETS)


@pytest.mark.parametrize(
    ("recipe", "values"),
    [
        ("huhu-humour", [(1,), (0,)]),
        ("huhu-groups", [(1, 0, 0, 1), (0, 0, 1, 0)]),
        ("huhu-degree", [(0.5,), (0.2,)]),
    ],
)
def test_the_huhu_layout(tmp_path, capsys, recipe, values):
    lines = [f"{HUHU},mean_prejudice", '7,"Qué día, ¿no?",1,1,0,0,1,"2,5"', "8,otro,0.0,0,0,1,0,1"]
    (tmp_path / "train.csv").write_text("\n".join([*lines, "9,malo,2,0,,0,0,7"]), encoding="utf-8")
    cases = LabelledFile(tmp_path / "train.csv").cases(load_recipe(recipe).task)
    assert [case.values for case in cases] == values
    assert "line 4" in capsys.readouterr().err


def test_training_from_nothing_goes_on_past_a_bad_row(command, labels, tmp_path):
    labels.write_text(labels.read_text() + "so good,horse\n")
    stage = "--set model.stages.0"
    done = command(
        f"train own-labels --set model.encoder=encoder {stage}.learning_rate=3e-3 --data",
        *(labels, "--out", tmp_path / "own"),
    )
    assert (done.status, "line 506" in done.err) == (1, True)
    assert done.score("Dice") > 0.95


def test_fine_tuning_learns_new_targets_and_keeps_the_signals(command, annotator, tmp_path):
    lines = [(row["text"], row["text"].split()[-1]) for row in rows()][::4]
    file = write_csv(tmp_path / "labels.csv", lines)
    done = command("fine-tune --learning-rate 3e-4 --data", file, "--out", tmp_path / "tuned")
    tuned, before = list(done.table(1)[0].values())[1:3]
    assert float(tuned) > 0.9 > 0.5 > float(before)
    [new], [old] = (
        each.annotate(["wow top rain again"])
        for each in (barbwatch.load(tmp_path / "tuned"), annotator)
    )
    assert [target["text"] for target in new["targets"]] == ["again"]
    assert new["signals"]["hurt"] == pytest.approx(old["signals"]["hurt"], abs=0.15)


def test_rows_that_a_model_learnt_from_are_never_scored(command, bayes, labels, tmp_path):
    model = bayes("model", 1)
    done = command("evaluate --data", labels, "--model", model)
    learnt = len((model / "trained-on.txt").read_text().split())
    assert (done.score("posts"), f"left out {learnt} of 504" in done.err) == (504 - learnt, True)
    assert 80 < 504 - learnt < 120


def test_compare(command, bayes, labels):
    good, same, deaf = bayes("good", 1), bayes("same", 0.5), bayes("deaf", 1e9)
    assert f"`{good}` beats `{deaf}`" in command("compare --data", labels, deaf, good).out
    assert "Neither is shown to be better" in command("compare --data", labels, good, same).out
    few = write_csv(labels, [("a new cat", "cat")])
    assert "too few" in command("compare --data", few, good, deaf).out


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.marked, self._class = [], [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self._class = dict(attributes).get("class")

    def handle_data(self, data):
        self.marked.append((self._class, data))


def test_the_report_marks_both_spans_and_keeps_text_as_text(command, bayes, tmp_path):
    hostile = "<script>x</script> oh nice cat \x1b[2J\u202e boss"
    file = write_csv(tmp_path / "new.csv", [(hostile, "boss"), ("oh nice dog again wow", "dog")])
    page = tmp_path / "report.html"
    done = command("evaluate --data", file, "--model", bayes("model", 1), "--html", page)
    assert done.score("Dice") == 0.5
    html = page.read_text(encoding="utf-8")
    parsed = Page(html)
    assert {("predicted", "cat"), ("labelled", "boss")} < set(parsed.marked)
    assert ("", "<script>x</script> oh nice ") in parsed.marked
    assert (parsed.tags.count("img"), "script" in parsed.tags) == (2, False)
    assert not any(unwanted in html for unwanted in ("\x1b", "\u202e", "wow"))


def test_match_topics_pairs_each_satire_with_its_news(command, tmp_path):
    lines = [("mayor eats budget", 1), ("rain in May", 0), ("the mayor cuts the budget", 0)]
    file = write_csv(tmp_path / "news.csv", lines, ("text", "satire"))
    assert json_lines(command("match-topics --data", file).out) == [
        {"text": "mayor eats budget", "satire": True, "pair": 1},
        {"text": "the mayor cuts the budget", "satire": False, "pair": 1},
    ]


def test_mistakes_get_one_line(command, labels, bayes, tmp_path):
    out = "--out", tmp_path / "out"
    assert command("train naive-bayes", *out).refused("--corpora", "--data")
    assert command("train huhu-humour --corpora corpora", *out).refused("--data")
    assert command(
        "train default --set teacher= --set model.encoder=encoder --data", labels, *out
    ).refused("own-labels")
    assert command("fine-tune --data", labels, "--model", bayes("b", 1), *out).refused("published")
    assert command("train ram --set model.embedding.encoder=./none --data", labels, *out).refused(
        "./none"
    )
    few = tmp_path / "few.jsonl"
    few.write_text(json.dumps({"text": "a cat", "target": "cat"}))
    assert command("train naive-bayes --data", few, *out).refused("add more")
