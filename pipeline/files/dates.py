"""Dates as spreadsheets and people spell them, to ISO 8601."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

_ADVICE = "write it as 2024-12-31 or 2024-12-31T23:59:00Z"
_LONGEST = 100
_UNIX_TIME = re.compile(r"(\d{9,10})(\d{3})?(\.\d+)?")
_NUMBER = re.compile(r"[-+]?[\d.,]+(?:[eE][-+]?\d+)?")
_NUMERIC_DATE = re.compile(r"(?<![\d:])(\d{1,4})([-/. ]) ?(\d{1,2})\2 ?(\d{1,4})(?![\d:])")
# Names that mean one offset the world over, unlike CST, IST and BST.
_ZONE_HOURS = {"EST": -5, "EDT": -4, "PST": -8, "PDT": -7, "CET": 1, "CEST": 2, "JST": 9}


class _Unclear(ValueError):
    """A cause that is worth showing, unlike the parser's own."""


def iso_date(cell: str) -> str:
    """Raises `ValueError`, with the cause and the fix, rather than guess."""
    try:
        return _parse(cell).isoformat()
    except _Unclear as error:
        raise ValueError(f"{error}; {_ADVICE}") from None
    except (ValueError, ArithmeticError):
        raise ValueError(f"is not a date; {_ADVICE}") from None


def _parse(cell: str) -> datetime:
    if len(cell) > _LONGEST:
        raise ValueError
    if unix := _UNIX_TIME.fullmatch(cell):
        seconds = float(cell) / (1000 if unix[2] else 1)
        return datetime.fromtimestamp(0, UTC) + timedelta(seconds=seconds)
    if _NUMBER.fullmatch(cell) and cell.count(".") < 2 and not re.fullmatch(r"\d{8}", cell):
        raise _Unclear("is a number, perhaps a spreadsheet's count of days")
    with suppress(ValueError):
        return datetime.fromisoformat(cell)
    return _parse_spelled(_NUMERIC_DATE.sub(_only_reading, cell, count=1))


def _only_reading(date: re.Match[str]) -> str:
    first, _, second, third = date.groups()
    orders = [(first, second, third)] if len(first) > 1 and len(third) < 3 else []
    if len(first) < 3 and len(third) > 1:
        orders += [(third, second, first), (third, first, second)]
    readings = set()
    for year, month, day in orders:
        with suppress(ValueError):
            form = "%y %m %d" if len(year) == 2 else "%Y %m %d"
            readings.add(datetime.strptime(f"{year} {month} {day}", form).date().isoformat())  # noqa: DTZ007
    if len(readings) > 1:
        raise _Unclear(f"is ambiguous: it could be {' or '.join(sorted(readings))}")
    if not readings:
        raise ValueError
    return readings.pop()


def _parse_spelled(cell: str) -> datetime:
    from dateutil import parser

    # dateutil reads GMT+2 as POSIX does, two hours behind; people mean two ahead.
    cell = re.sub(r"(?:GMT|UTC) ?([-+][\d:]+)(?: \(.*\))?", r"\1", cell)
    # dateutil fills what is missing from `default`, so two defaults show whether anything was.
    one: datetime
    one, other = (
        parser.parse(cell, default=datetime(*day), tzinfos=_zone_seconds)  # noqa: DTZ001
        for day in [(2000, 1, 1), (2004, 3, 2)]
    )
    if one != other:
        raise _Unclear("lacks a day, a month or a year")
    return one


def _zone_seconds(name: str | None, offset: int | None) -> int | None:
    if name is None or offset is not None:
        return offset
    if name not in _ZONE_HOURS:
        raise _Unclear(f"has the time zone {name}, which is unknown or ambiguous")
    return _ZONE_HOURS[name] * 3600
