"""Writes the docs that are made from the code: `make docs`."""

import io
import json
import os
import re
from typing import Literal, get_args, get_origin

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from barbwatch.worker import settings
from barbwatch.worker.alerts.metrics import AlertMetrics
from barbwatch.worker.metrics import StreamMetrics, WorkerMetrics
from barbwatch.worker.schemas import asyncapi
from tests.support import ROOT, SAMPLES, barbwatch_command

NOTICE = "<!-- Made from the code by `make docs`. -->"
SECTIONS = {
    "Records": settings.RecordSettings,
    "The model": settings.AnnotationSettings,
    "The cache": settings.CacheSettings,
    "Kafka": settings.ConnectionSettings,
    "The worker and the alert consumer": settings.ServiceSettings,
    "The worker": settings.WorkerSettings,
    "Alert rules": settings.RuleSettings,
    "Alert state": settings.StateSettings,
    "The alert consumer": settings.AlertSettings,
}
SETTINGS_INTRODUCTION = """\
Each setting can be given in three ways. An option beats a variable, which beats the file.

| Way | Example |
| --- | --- |
| An option | `--input-topic posts` |
| A variable | `BARBWATCH_INPUT_TOPIC=posts` |
| A TOML file, named by `--config` or `BARBWATCH_CONFIG` | `input_topic = "posts"` |

One file can serve every command. [`mapping`](formats.md), [`rules`](alerts.md#tuning) and `exempt`
have no option: put them in the file, or in a variable as JSON. An unknown setting in the file, or a
near miss among the variables, stops the command.
"""
METRICS_INTRODUCTION = """\
The worker serves these on port 9464 and the alert consumer on 9465, on loopback unless
`metrics_host` says otherwise. No label takes its value from a post. The usual `process_*` series
are there too.

| Path | Answers 503 when |
| --- | --- |
| `/metrics` | never |
| `/healthz` | the model has failed, or the loop or a batch has been stuck for `stall_seconds`; an idle topic is healthy |
| `/readyz` | the same; or the process is outside its consumer group, waits for the alert state's Redis, or is stopping |
"""  # noqa: E501


def settings_page():
    lines, listed = ["# Settings", "", NOTICE, "", SETTINGS_INTRODUCTION], set()
    for title, section in SECTIONS.items():
        lines += [f"## {title}", "", "| Setting | Default | Meaning |", "| --- | --- | --- |"]
        for name, field in section.model_fields.items():
            if name in listed:
                continue
            listed.add(name)
            default = field.default
            shown = "" if field.default_factory or default is None else f"`{json.dumps(default)}`"
            meaning = field.description
            if get_origin(field.annotation) is Literal:
                meaning += f" One of `{'`, `'.join(get_args(field.annotation))}`."
            lines.append(f"| `{name}` | {shown} | {meaning} |")
        lines.append("")
    assert listed == settings.Settings.model_fields.keys()
    return "\n".join(lines)


def metrics_page():
    lines, listed = ["# Metrics", "", NOTICE, "", METRICS_INTRODUCTION], set()
    for title, metrics in {
        "Both": StreamMetrics(),
        "The worker": WorkerMetrics(),
        "The alert consumer": AlertMetrics(list(settings.Settings().rules)),
    }.items():
        lines += [f"## {title}", "", "| Metric | Type | Labels | Meaning |", "| --- " * 4 + "|"]
        for family in metrics.registry.collect():
            if family.name in listed or not family.name.startswith("barbwatch"):
                continue
            listed.add(family.name)
            suffix = {"counter": "_total", "info": "_info"}.get(family.type, "")
            labels = []
            for label in metrics.registry._names_to_collectors[family.name]._labelnames:
                values = dict.fromkeys(sample.labels[label] for sample in family.samples)
                known = ", ".join(filter(None, values)) if family.type == "counter" else ""
                labels.append(f"`{label}`" + f" ({known})" * bool(known))
            cells = [
                f"`{family.name}{suffix}`",
                family.type,
                "; ".join(labels),
                family.documentation,
            ]
            lines.append(f"| {' | '.join(cells)} |")
        lines.append("")
    return "\n".join(lines)


def pages():
    return {
        ROOT / "docs" / "settings.md": settings_page(),
        ROOT / "docs" / "metrics.md": metrics_page(),
        ROOT / "docs" / "asyncapi.json": json.dumps(asyncapi(settings.Settings()), indent=2) + "\n",
    }


def demo_picture():
    """What `make demo` shows in a terminal. Its scores vary a little with the processor."""
    colour = {"env": os.environ | {"FORCE_COLOR": "1", "TERM": "xterm-256color"}}
    annotations = barbwatch_command("annotate", SAMPLES).stdout
    shown = barbwatch_command("annotate", SAMPLES, "--output", "pretty", **colour).stdout
    replay = ("alerts", "replay", "-", "--output", "pretty")
    shown += barbwatch_command(*replay, stdin=annotations, **colour).stdout
    console = Console(record=True, width=144, file=io.StringIO())
    console.print(Text.from_ansi(shown.rstrip()))
    picture = console.export_svg(title="make demo", theme=MONOKAI)
    return re.sub(r"@font-face \{.*?\}", "", picture, flags=re.DOTALL)  # it would fetch a font


if __name__ == "__main__":
    (ROOT / "docs" / "demo.svg").write_text(demo_picture(), encoding="utf-8")
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
