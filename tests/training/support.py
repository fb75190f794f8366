"""Small tasks that any sound model learns in seconds, and a way to run the command in-process."""

import itertools
import json
from typing import NamedTuple

OPENINGS = ["oh", "well", "sure", "wow", "right", "so"]
PRAISE = ["nice", "great", "lovely", "fine", "good", "smart", "top"]
NOUNS = ["cat", "dog", "rain", "noon"]
ENDINGS = ["there", "again", "today"]
ANIMALS = NOUNS[:2]
WORDS = [*OPENINGS, *PRAISE, *NOUNS, *ENDINGS]


def rows():
    """An animal is the target, and decides every label. `echo` is so only by its context."""
    for number, words in enumerate(itertools.product(OPENINGS, PRAISE, NOUNS, ENDINGS)):
        animals = [word for word in words if word in ANIMALS]
        parent = NOUNS[number * 7 // 5 % 4]
        yield {
            "id": str(number),
            "text": " ".join(words),
            "context": ["so good", f"well {parent}. fine today"],
            "targets": animals,
            "pet": bool(animals),
            "echo": parent in ANIMALS,
            "groups": animals,
            "degree": {"cat": 5, "dog": 3}.get(words[2], 1),
            "fold": number % 5,
        }


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


class Done(NamedTuple):
    status: int
    out: str
    err: str

    def table(self, number=0):
        """The rows of one of the Markdown tables that were printed, by their header."""
        tables = [each for each in self.out.split("\n\n") if each.startswith("|")]
        header, _, *body = (line[2:-2].split(" | ") for line in tables[number].splitlines())
        return [dict(zip(header, row, strict=True)) for row in body]

    def score(self, title):
        return float(self.table()[0][title].split()[0])

    def refused(self, *words):
        return self.status == 2 and all(word in self.err.splitlines()[-1] for word in words)
