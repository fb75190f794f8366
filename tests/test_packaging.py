import ast
import json
import shutil
import subprocess
import sys
import venv

import pytest

from tests.support import GENIUS, ROOT


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A new repository with the tracked files as they are now."""
    folder = tmp_path_factory.mktemp("checkout")
    listing = subprocess.check_output(
        ["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True
    )
    for name in listing.splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "core.compression=0",
    ]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "test"]):
        subprocess.run(["git", *identity, *command], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """A user's own: the newest dependencies allowed, and none that only an extra brings."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_annotates_from_outside_the_checkout(checkout, environment, tmp_path, source):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    package = f"git+{checkout.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "-w", tmp_path, checkout], check=True)
        [package] = tmp_path.glob("*.whl")
    pip += ["--python", environment / "bin" / "python"]
    subprocess.run([*pip, "uninstall", "--yes", "barbwatch"], check=True)
    subprocess.run([*pip, "install", "--no-compile", package], check=True)
    [site] = environment.glob("lib/*/site-packages")

    def run(*arguments, **options):
        command = [environment / "bin" / "barbwatch", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env={}, **options)

    comment = {"name": "t1_a", "id": "a", "parent_id": "t3_b", "author": "kim", "body": GENIUS}
    annotation = run("annotate", "-", "--format", "reddit", input=json.dumps(comment).encode())
    assert json.loads(annotation)["targets"][-1]["text"] == "you"
    run("alerts", "replay", "-", "--html", "page.html", input=annotation)
    assert "sam" in (tmp_path / "page.html").read_text()
    assert (site / "barbwatch/pipeline/default_model/README.md").is_file()
    assert (site / "barbwatch/training/recipes/default.toml").is_file()


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("pipeline", ("barbwatch.worker", "barbwatch.training", "kafka")),
        ("worker", ("barbwatch.training",)),
        ("training", ("barbwatch.worker",)),
    ],
)
def test_imports_run_one_way(package, forbidden):
    imported = [
        getattr(node, "module", None) or node.names[0].name
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    assert imported
    assert [name for name in imported if name.startswith(forbidden)] == []
