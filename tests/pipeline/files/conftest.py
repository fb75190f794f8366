import pytest

from barbwatch.pipeline.errors import BadRecord
from barbwatch.pipeline.files import read_rows


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Each row's fields, or `line: reason: message` for a bad one. The default name is no hint."""
    folder = tmp_path_factory.mktemp("files")

    def read(content, name="posts", **options):
        path = folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        rows = list(read_rows(path, **options))
        assert [row.number for row in rows] == list(range(1, len(rows) + 1))
        return [
            f"{line}: {fields.reason}: {fields}" if isinstance(fields, BadRecord) else fields
            for _, line, fields in rows
        ]

    return read
