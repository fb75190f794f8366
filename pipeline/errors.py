"""The errors that commands show as one line, without a traceback."""

from typing import Literal

from pydantic import ValidationError

BadRecordReason = Literal[
    "invalid_utf8",
    "invalid_json",
    "not_an_object",
    "invalid_post",
    "too_large",
    "too_deep",
    "text_too_long",
    "model_error",
]


class BarbwatchError(Exception):
    """Something that the user can put right. The message says what, and holds no post's text."""


class BadBundle(BarbwatchError):
    """A model bundle is missing, damaged, or cannot run on the chosen device."""


class BadFile(BarbwatchError):
    """A file cannot be read at all, as opposed to having some bad rows."""


class BadRecord(BarbwatchError):
    """One record or row cannot be read. The rest go on."""

    def __init__(self, reason: BadRecordReason, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason

    def detached(self) -> "BadRecord":
        """A copy to keep. A raised one holds its callers' frames in a cycle, and so the record."""
        return BadRecord(self.reason, str(self))


def explain(error: ValidationError) -> str:
    """Name the first few wrong fields on one line, and never their values, which may be secret."""
    return "; ".join(
        ": ".join(
            filter(
                None, [".".join(map(str, item["loc"])), item["msg"].removeprefix("Value error, ")]
            )
        )
        for item in error.errors(include_input=False, include_url=False)[:3]
    )
