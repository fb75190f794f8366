"""The `barbwatch` command. Each part imports its own work, so that none waits for the others'."""

import gc
import json
import sys
from importlib.metadata import version as installed_version
from pathlib import Path
from typing import Annotated, Literal

import typer

from barbwatch.pipeline.command_line import new_app, run_app
from barbwatch.pipeline.errors import BadRecordReason
from barbwatch.pipeline.files import FileKind, Row
from barbwatch.pipeline.files.file_input import FileInput
from barbwatch.pipeline.json_records import Limits
from barbwatch.worker import settings as sections
from barbwatch.worker.display import OutputFormat
from barbwatch.worker.options import with_settings
from barbwatch.worker.settings import BadSettings, Settings

app = new_app("Finds who a sarcastic post is mocking.")
dead_letters = new_app("List and replay the records that could not be annotated.")
alerts = new_app("Turn annotations into alerts for a safety team.")
app.add_typer(dead_letters, name="dead-letters")
app.add_typer(alerts, name="alerts")

_FILE_HELP = "JSON Lines, CSV, TSV or plain lines; - is standard input."
TextColumn = Annotated[str | None, typer.Option(help="The text's column, if its name is unusual.")]
Encoding = Annotated[str, typer.Option(help="The file's encoding.")]
Kind = Annotated[FileKind | None, typer.Option(help="What the file is; else told from itself.")]
Output = Annotated[
    Literal["auto", "jsonl", "pretty"], typer.Option(help="`auto` is `pretty` in a terminal.")
]
Reason = Annotated[BadRecordReason | None, typer.Option(help="Only letters with this reason.")]


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"barbwatch {installed_version('barbwatch')}")
        raise typer.Exit


@app.callback()
def _main(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None: ...


@app.command()
@with_settings(sections.AnnotationSettings)
def annotate(
    settings: Settings,
    file: Annotated[Path | None, typer.Argument(help=_FILE_HELP)] = None,
    text: Annotated[list[str] | None, typer.Option(help="A post; may be repeated.")] = None,
    output: Annotated[
        OutputFormat, typer.Option(help="`auto` is `pretty` in a terminal.")
    ] = "auto",
    text_column: TextColumn = None,
    encoding: Encoding = "utf-8-sig",
    file_kind: Kind = None,
) -> None:
    """Annotate posts from a file or the command line, with no services."""
    from barbwatch.worker.commands.annotate import annotate

    if (file and text) or not (file or text or not sys.stdin.isatty()):
        raise BadSettings('give either a FILE, - for standard input, or --text "a post"')
    source = FileInput(file or Path("-"), text_column, encoding, file_kind)
    if text:
        settings = settings.model_copy(update={"format": "native", "mapping": None})
    typed = [Row(number, number, {"text": each}) for number, each in enumerate(text or [], 1)]
    annotate(source, typed or source.rows(settings), settings, output)
    raise typer.Exit(source.exit_status)


@app.command()
@with_settings(
    sections.ConnectionSettings,
    sections.WorkerSettings,
    sections.CacheSettings,
    sections.AnnotationSettings,
    sections.ServiceSettings,
)
def run(settings: Settings) -> None:
    """Annotate a Kafka topic, as one of a group of workers."""
    from barbwatch.worker.commands.run import run

    run(settings)


@app.command()
@with_settings(sections.ConnectionSettings, sections.RecordSettings)
def publish(
    settings: Settings,
    file: Annotated[Path, typer.Argument(help=_FILE_HELP)],
    text_column: TextColumn = None,
    encoding: Encoding = "utf-8-sig",
    file_kind: Kind = None,
) -> None:
    """Send a file of posts to the input topic."""
    from barbwatch.worker.commands.publish import publish

    source = FileInput(file, text_column, encoding, file_kind)
    publish(source, settings)
    raise typer.Exit(source.exit_status)


@app.command()
@with_settings(sections.ConnectionSettings)
def watch(
    settings: Settings,
    from_start: Annotated[bool, typer.Option(help="Begin with what is there already.")] = False,
    count: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
    output: Output = "auto",
) -> None:
    """Show annotations and alerts as they are published."""
    from barbwatch.worker.commands.watch import watch

    watch(settings, output, from_start, count)


@app.command()
@with_settings(
    sections.ConnectionSettings,
    sections.WorkerSettings,
    sections.CacheSettings,
    sections.StateSettings,
    sections.AnnotationSettings,
)
def check(
    settings: Settings,
    create_topics: Annotated[bool, typer.Option(help="Make the topics that are missing.")] = False,
    partitions: Annotated[int, typer.Option(min=1, help="Of each new topic.")] = 12,
    replication_factor: Annotated[
        int | None, typer.Option(min=1, help="Of each new topic; else the brokers' default.")
    ] = None,
    retention_hours: Annotated[int, typer.Option(min=1, help="Of each new topic.")] = 168,
) -> None:
    """Try the settings, model, brokers, topics, permissions and Redis, and say what to fix."""
    from barbwatch.worker.commands.check import check
    from barbwatch.worker.kafka.topics import NewTopics

    shape = NewTopics(partitions, replication_factor, retention_hours)
    raise typer.Exit(0 if check(settings, shape if create_topics else None) else 1)


@app.command()
@with_settings()
def schema(
    settings: Settings,
    of: Annotated[
        Literal["post", "annotation", "alert", "asyncapi"] | None,
        typer.Argument(help="A record, or `asyncapi` for the topics; else all three records."),
    ] = None,
) -> None:
    """Print the records' JSON Schemas, or an AsyncAPI document of the topics."""
    from barbwatch.worker.schemas import RECORDS, asyncapi, json_schema

    if of == "asyncapi":
        document = asyncapi(settings)
    else:
        document = json_schema(of) if of else {name: json_schema(name) for name in RECORDS}
    print(json.dumps(document, indent=2))


@app.command()
@with_settings(
    sections.ConnectionSettings,
    sections.RecordSettings,
    sections.CacheSettings,
    sections.StateSettings,
)
def forget(
    settings: Settings,
    post: Annotated[list[str] | None, typer.Option(help="A post's id; may be repeated.")] = None,
    account: Annotated[
        list[str] | None, typer.Option(help="A handle or a stable id; may be repeated.")
    ] = None,
    text: Annotated[
        list[str] | None, typer.Option(help="The text of a post that has left the input topic.")
    ] = None,
) -> None:
    """Remove a post's or an account's data from the cache and the alert state."""
    from barbwatch.worker.commands.forget import forget

    forget(settings, post or [], account or [], text or [])


@dead_letters.command("list")
@with_settings(sections.ConnectionSettings)
def list_dead_letters(settings: Settings, reason: Reason = None) -> None:
    """Show each dead letter's cause and origin."""
    from barbwatch.worker.commands.dead_letters import list_letters

    list_letters(settings, reason)


@dead_letters.command("replay")
@with_settings(sections.ConnectionSettings)
def replay_dead_letters(
    settings: Settings,
    reason: Reason = None,
    again: Annotated[bool, typer.Option(help="Also those that were replayed before.")] = False,
) -> None:
    """Send dead letters back to the input topic, once their cause is mended."""
    from barbwatch.worker.commands.dead_letters import replay

    raise typer.Exit(1 if replay(settings, reason, again) else 0)


@alerts.command("run")
@with_settings(
    sections.ConnectionSettings,
    sections.StateSettings,
    sections.AlertSettings,
    sections.ServiceSettings,
)
def run_alerts(settings: Settings) -> None:
    """Read the workers' output topic and publish alerts, as one of a group."""
    from barbwatch.worker.commands.alerts import run

    run(settings)


@alerts.command("replay")
@with_settings(Limits)
def replay_alerts(
    settings: Settings,
    file: Annotated[Path, typer.Argument(help="Annotations; - is standard input.")],
    html: Annotated[Path | None, typer.Option(help="Also write a page for a moderator.")] = None,
    output: Output = "auto",
    encoding: Encoding = "utf-8-sig",
) -> None:
    """Print the alerts that a file of annotations would raise, with no services."""
    from barbwatch.worker.commands.backtest import backtest

    source = FileInput(file, encoding=encoding, kind="jsonl")
    backtest(source, settings, output, html)
    raise typer.Exit(source.exit_status)


@alerts.command("compare")
@with_settings(sections.AnnotationSettings)
def compare_alerts(
    settings: Settings,
    file: Annotated[Path, typer.Argument(help=f"Posts: {_FILE_HELP}")],
    new_model: Annotated[str, typer.Option(help="The bundle that would replace `--model`.")],
    output: Output = "auto",
    text_column: TextColumn = None,
    encoding: Encoding = "utf-8-sig",
    file_kind: Kind = None,
) -> None:
    """Print the alerts that a new model would gain and lose on a file of posts."""
    from barbwatch.worker.commands.compare import compare

    source = FileInput(file, text_column, encoding, file_kind)
    compare(source, settings, new_model, output)
    raise typer.Exit(source.exit_status)


@alerts.command("dismiss")
@with_settings(sections.StateSettings)
def dismiss_alert(
    settings: Settings, alert_id: Annotated[str, typer.Argument(metavar="ID")]
) -> None:
    """Retract a false alert."""
    from barbwatch.worker.commands.alerts import dismiss

    dismiss(settings, alert_id)


def main() -> None:
    # A batch makes thousands of small objects and no cycles. Looking for those after every 700,
    # as Python would, takes a fifth of the time of a post that is in the cache.
    gc.set_threshold(50_000)
    run_app(app)
