"""Turns corpus rows into labels for each column of the two heads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from barbwatch.pipeline import words
from barbwatch.pipeline.outputs import DECISION, KIND_COLUMNS, KINDS, WORD_COLUMNS, Outputs
from barbwatch.pipeline.windows import Ints, WindowMaker
from barbwatch.training.corpora import Row
from barbwatch.training.recipe import Source

Floats = NDArray[np.float32]
Span = tuple[int, int]

# Some corpora were tokenised or given placeholders. Left in, those marks would tell the model
# which corpus a row is from, and so its label.
_CORPUS_MARKS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"<user>", "@user"),
        (r"<url>|<URL>|\bURL\b", "https://example.org"),
        (r"<(?:number|num|percent|money|date|time)>", "12"),
        (r"emoji_\d+|emoticonX\w+|<(?:happy|sad|wink|annoyed|laugh|surprise|kiss)>", "🙂"),
        (r"# (?=\w)", "#"),
        (r"(?<=\w) n't\b", "n't"),
        (r"(?<=\w) ['’] ?(?=(?:s|t|m|d|re|ve|ll)\b)", "'"),
    ]
]
_FIRST_WORD = re.compile(r"^[a-z]+(?= )")


@dataclass(frozen=True)
class Example:
    """A text with a probability for each output. NaN stands for a label that the row lacks."""

    text: str
    post: Floats
    words: Floats
    gate_weight: float = 1.0
    kind_weight: float = 0.0
    """The least weight of the post's kind, which otherwise counts as far as it is OUTSIDE."""
    imitates: tuple[str, NDArray[np.float16]] | None = None
    """A teacher's name, and its hidden state for each word."""


def make_examples(
    rows: Sequence[Row],
    source: Source,
    outputs: Outputs,
    make_windows: WindowMaker,
    outside_weight: float = 1.0,
) -> list[Example]:
    examples = []
    for row in rows:
        if not source.targets:
            row = {field: value for field, value in row.items() if field != "targets"}
        text, spans = without_corpus_marks(row["text"], row.get("spans", []))
        word_spans = make_windows([text]).word_spans
        teaches_gate = source.gate and "targets" in row
        if not len(word_spans) or (row.get("targets") == [] and not teaches_gate):
            continue
        examples.append(
            Example(
                text,
                _post_labels(row, source, outputs, teaches_gate),
                _word_labels(row, text, spans, word_spans),
                outside_weight if row.get("targets") == [] else 1.0,
            )
        )
    return examples


def unlabelled(text: str, outputs: Outputs) -> Example:
    count = sum(map(words.can_be_target, words.split(text)[1::2]))
    post = np.full(outputs.window_columns, np.nan, np.float32)
    return Example(text, post, np.full((count, WORD_COLUMNS), np.nan, np.float32))


def without_corpus_marks(text: str, spans: Sequence[Span]) -> tuple[str, list[Span]]:
    """Clean the text between span ends piece by piece, so that the spans can follow."""
    cleaned, moved, previous = "", {0: 0}, 0
    for cut in sorted({len(text), *(end for span in spans for end in span)}):
        piece = text[previous:cut]
        for pattern, replacement in _CORPUS_MARKS:
            piece = pattern.sub(replacement, piece)
        cleaned += piece
        moved[cut], previous = len(cleaned), cut
    return cleaned, [(moved[start], moved[end]) for start, end in spans]


def restyled(text: str) -> str:
    """The same words in another style: several corpora come without capitals or punctuation, and
    a model would take that for a sign of their labels."""
    if not text.islower():
        return " ".join(filter(words.can_be_target, words.split(text)[1::2])).lower()
    return _FIRST_WORD.sub(lambda word: word[0].capitalize(), text) + " ." * text[-1].isalnum()


def signal_labels(row: Row, source: Source) -> dict[str, float]:
    """Without a signal whose field the row lacks."""
    signals = {
        name: row.get(label) if isinstance(label, str) else label
        for name, label in source.signals.items()
    }
    if "hurt" in row:
        signals |= {"hurt": row["hurt"] == 2, "mockery": row["hurt"] >= 1}
    return {name: float(label) for name, label in signals.items() if label is not None}


def _post_labels(row: Row, source: Source, outputs: Outputs, teaches_gate: bool) -> Floats:
    signals = signal_labels(row, source)
    kind, has_groups = row.get("outside_kind"), source.groups and "groups" in row
    return np.array(
        [
            bool(row["targets"]) if teaches_gate else np.nan,
            *(kind == each if kind else np.nan for each in KINDS),
            *(signals.get(name, np.nan) for name in outputs.signals),
            *(name in row["groups"] if has_groups else np.nan for name in outputs.groups),
        ],
        np.float32,
    )


def _word_labels(row: Row, text: str, spans: list[Span], word_spans: Ints) -> Floats:
    labels = np.full((len(word_spans), WORD_COLUMNS), np.nan, np.float32)
    if not row.get("targets"):
        return labels
    phrases = (without_corpus_marks(phrase, [])[0] for phrase in row["targets"])
    places = [[span] for span in spans] or [find_phrase(phrase, text) for phrase in phrases]
    if not any(places):
        return labels
    labels[:, DECISION] = 0
    for index, found in enumerate(places):
        for start, end in found:
            covered = (word_spans[:, 0] < end) & (word_spans[:, 1] > start)
            labels[covered, DECISION] = 1
            if "kinds" in row:
                labels[covered, KIND_COLUMNS] = [row["kinds"][index] == kind for kind in KINDS]
    return labels


def places_of(phrase: str, text: str) -> list[Span]:
    """Where the phrase stands as whole words, whatever its case, spacing and apostrophes."""
    pieces = (re.sub("['’]", "['’]", re.escape(piece)) for piece in phrase.split())
    pattern = r"(?<!\w)" + r"\s+".join(pieces) + r"(?!\w)"
    return [match.span() for match in re.finditer(pattern, text, re.IGNORECASE)]


def find_phrase(phrase: str, text: str) -> list[Span]:
    """Every place of the phrase; or of its words, as some labels are a bag of them."""
    bag = re.findall(r"\w+", phrase)
    return places_of(phrase, text) or [span for word in bag for span in places_of(word, text)]
