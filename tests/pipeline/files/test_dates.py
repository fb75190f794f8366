import pytest

from barbwatch.pipeline.files.dates import iso_date


@pytest.mark.parametrize(
    "cell",
    [
        *["2024-03-25", "20240325", "2024/3/25", "25/03/2024", "3/25/2024", "25.03.2024"],
        *["3/25/24", "25-Mar-24", "March 25, 2024", "Monday, 25th March 2024", "25. 3. 2024"],
    ],
)
def test_days(cell):
    assert iso_date(cell) == "2024-03-25T00:00:00"


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("2024-01-02 10:00:00Z", "2024-01-02T10:00:00+00:00"),
        ("2024/01/02 10:00 UTC", "2024-01-02T10:00:00+00:00"),
        ("Tue Jan 02 10:00:00 +0000 2024", "2024-01-02T10:00:00+00:00"),
        ("2 Jan 2024 10:00 GMT+2", "2024-01-02T10:00:00+02:00"),
        ("Jan 2, 2024 at 3:05 PM EST", "2024-01-02T15:05:00-05:00"),
        ("02/02/2024 10:00", "2024-02-02T10:00:00"),
        ("1704189600", "2024-01-02T10:00:00+00:00"),
        ("1704189600000", "2024-01-02T10:00:00+00:00"),
    ],
)
def test_times(cell, expected):
    assert iso_date(cell) == expected


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("01/02/2024", "ambiguous"),
        ("1.2.2024 10:00", "ambiguous"),
        ("13/02/24", "ambiguous"),
        ("45376", "count of days"),
        ("March 2024", "lacks a day"),
        ("10:00", "lacks a day"),
        ("2024-01-02 10:00 IST", "time zone IST"),
        ("31/02/2024", "not a date"),
        ("2024-13-01", "not a date"),
        ("2024-01-02 10:00 +9900", "not a date"),
    ],
)
def test_nothing_is_guessed(cell, cause):
    with pytest.raises(ValueError, match=f"{cause}.*write it as"):
        iso_date(cell)
