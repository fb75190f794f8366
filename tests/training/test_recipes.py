import pytest

from barbwatch.pipeline.errors import BadFile
from barbwatch.training.recipe_files import load_recipe, packaged_recipes
from tests.support import ROOT


def test_every_packaged_recipe_loads_and_is_listed_and_documented(command):
    listed = dict(line.split(maxsplit=1) for line in command("recipes").out.splitlines())
    assert listed == packaged_recipes()
    docs = (ROOT / "docs/papers.md").read_text() + (ROOT / "docs/training.md").read_text()
    for name in listed:
        assert load_recipe(name).languages
        assert f"`{name}`" in docs


def test_recipes_build_on_each_other():
    best = load_recipe("two-phase-tc-lstm", ["model.gate.voting=soft", "seed=3"])
    assert (best.name, best.seed, best.task.kind) == ("two-phase-tc-lstm", 3, "spans")
    assert best.model.gate == load_recipe("gate-soft").model
    assert best.model.extractor == load_recipe("td-lstm", ["model.kind=tc-lstm"]).model


def test_a_change_reaches_into_lists_and_removes_keys():
    assert load_recipe("own-labels", ["model.stages.0.epochs=2"]).model.stages[0].epochs == 2
    changes = ["model.embedding.encoder=", "model.embedding.vectors=glove.txt", "model.search="]
    gate = load_recipe("gate", changes).model
    assert (gate.embedding.encoder, gate.embedding.vectors, gate.search) == (
        None,
        "glove.txt",
        None,
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('extends = "mine.toml"', "built on itself"),
        ('extends = "nothing"', "no recipe nothing"),
        ('extends = "ram"\nmodel.hiden = 3', "hiden"),
        ('extends = "ram"\nmodel.like = "gate"', "cannot learn a spans task"),
        ('extends = "offence-vote"\nmodel.rule = "hard"', "cannot learn a regression task"),
        ('extends = "gate"\nmodel.search.method = "grid"', "lists of values"),
        ("extends = ", "not valid TOML"),
    ],
)
def test_a_wrong_recipe_names_its_fault(tmp_path, content, cause):
    (tmp_path / "mine.toml").write_text(content)
    with pytest.raises(BadFile, match=cause):
        load_recipe(str(tmp_path / "mine.toml"))


def test_the_manuals_recipe(tmp_path):
    example = (ROOT / "docs/training.md").read_text().split("```toml")[1].partition("```")[0]
    (tmp_path / "mine.toml").write_text(example)
    gate = load_recipe(str(tmp_path / "mine.toml")).model.gate
    assert (gate.balance, gate.voting, gate.embedding.encoder) == ("weights", "hard", None)
