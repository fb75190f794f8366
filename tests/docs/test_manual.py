import json
import os
import re
import shlex
import subprocess
import tomllib
from pathlib import Path

import pytest
import typer
from jsonschema import validate

from barbwatch.training.cli import app as train_app
from barbwatch.worker.cli import app
from barbwatch.worker.schemas import json_schema
from barbwatch.worker.settings import Settings
from barbwatch.worker.settings import validate as validate_settings
from deploy.local.stack import BARBWATCH
from tests.reference_pages import pages
from tests.support import ROOT, SAMPLES

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert found
    return found


def shell(script, folder, environment):
    """Runs an example as typed, where its files are found and what it writes does no harm."""
    environment = environment | {
        "PATH": f"{Path(BARBWATCH).parent}{os.pathsep}{environment['PATH']}"
    }
    command = ["bash", "-euo", "pipefail", "-c", script]
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_the_generated_pages_are_current():
    assert [path.name for path, text in pages().items() if path.read_text() != text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", path.read_text(), re.MULTILINE)
            assert anchor in {
                re.sub(r"[^\w -]", "", each).replace(" ", "-").lower() for each in headings
            }


def test_every_command_shown_has_the_options_shown():
    programs = {"barbwatch": app, "barbwatch-train": train_app}
    text = "\n".join(page.read_text() for page in PAGES).replace("\\\n", " ")
    lines = re.findall(
        r"(?:^|\| |`)(barbwatch(?:-train)? [a-z][^`|>#\n]*)",
        "\n".join(re.findall(r"```sh\n.*?```|`[^`\n]+`", text, re.DOTALL)),
        re.MULTILINE,
    )
    assert len(lines) > 20
    for line in lines:
        program, *words = shlex.split(line)
        command = typer.main.get_command(programs[program])
        while words and hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        options = {name for each in command.params for name in each.opts + each.secondary_opts}
        assert {word for word in words if word.startswith("--")} <= options | {"--help"}, line


@pytest.mark.parametrize("page", ["README.md", "docs/records.md"])
def test_the_python_examples_run(page, capsys):
    for block in blocks(page, "python"):
        exec(block, {})
        assert "SIDE" in capsys.readouterr().out


def test_the_example_records_fit_their_schemas():
    for name, block in zip(("post", "annotation"), blocks("docs/records.md", "json"), strict=True):
        validate(json.loads(block), json_schema(name))


def test_the_example_rules_load():
    [block] = blocks("docs/alerts.md", "toml")
    assert len(validate_settings(Settings, tomllib.loads(block)).rules) == 5


def test_the_shell_examples_run(stack, redis_server, state_server, other_model, bundle, tmp_path):
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    (tmp_path / "posts.jsonl").symlink_to(SAMPLES)
    (tmp_path / "old-bundle").symlink_to(bundle.folder)
    (tmp_path / "new-bundle").symlink_to(other_model("mockery", -20))
    environment = stack.environment(redis_url=redis_server.url, state_redis_url=state_server.url)
    # The daemons and `watch` never end, and have tests of their own.
    lines = [
        line
        for page in ("README.md", "docs/alerts.md", "docs/delivery.md", "docs/privacy.md")
        for block in blocks(page, "sh")
        for line in block.splitlines()
        if line.startswith("barbwatch ") and not re.search(r" (run|watch|dismiss)\b", line)
    ]
    done = shell("\n".join(lines), tmp_path, environment)
    assert '"rule":"pile_on"' in done.stdout
    assert '"change":"lost"' in done.stdout
    assert "sent 14 posts" in done.stderr
    assert "sam" in (tmp_path / "report.html").read_text()
