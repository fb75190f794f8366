"""The one reader of users' files: JSON Lines, JSON, CSV, TSV and plain lines."""

from barbwatch.pipeline.files.reader import FileKind, Row, read_rows

__all__ = ["FileKind", "Row", "read_rows"]
