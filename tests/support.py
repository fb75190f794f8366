import itertools
import json
import subprocess
from pathlib import Path

from deploy.local.stack import BARBWATCH

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "docs" / "examples" / "posts.jsonl"
# A tiny model that the first release trained, with what that release said of some posts.
FORMAT_1 = ROOT / "tests" / "pipeline" / "format-1"
PASSWORD = "sesame-8Hq2"
GENIUS = "@sam wow, you really are a genius"

_OPENINGS = ["Oh great,", "Wow.", "I just love how", "Sure, because", "@kim so", "Yeah right,", ""]
_MIDDLES = [
    "my boss moved the meeting again",
    "you always know best",
    "this phone dies at noon",
    "the council fixed one pothole",
    "nobody could have seen that coming",
    "those fans are such deep thinkers",
]
_ENDINGS = ["", "!", " 🙄", ". Brilliant, just brilliant", ", and I am thrilled about it " * 3]
TEXTS = [" ".join(parts).strip() for parts in itertools.product(_OPENINGS, _MIDDLES, _ENDINGS)]


def posts(count, start=0):
    return [
        {"id": str(number), "text": f"{TEXTS[number % len(TEXTS)]} {number}"}
        for number in range(start, start + count)
    ]


def barbwatch_command(*arguments, stdin="", **options):
    command = [BARBWATCH, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options
    )


def json_lines(text):
    return [json.loads(line) for line in text.split("\n") if line]


def assert_one_line_error(result, *words):
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1, result.stderr
    for word in words:
        assert word in result.stderr, result.stderr


class Clock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now
