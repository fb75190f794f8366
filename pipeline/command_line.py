"""What both commands share: errors as one line, and text that cannot drive a terminal."""

import re
import sys

import typer

from barbwatch.pipeline.errors import BarbwatchError

# Escape codes, and the marks that reorder the text around them.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line and of the same length, so that offsets into it still hold."""
    return _CONTROLS.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def complain(message: object) -> None:
    print(f"barbwatch: {printable(str(message))}", file=sys.stderr)


def new_app(help: str) -> typer.Typer:
    # Pretty tracebacks would print local variables: posts and passwords.
    return typer.Typer(
        help=help,
        rich_markup_mode=None,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )


def run_app(app: typer.Typer) -> None:
    try:
        app()
    except BarbwatchError as error:
        complain(error)
        sys.exit(2)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error)
        sys.exit(2)
