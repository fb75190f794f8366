"""Reads word vectors in the text format of GloVe, fastText (.vec) and word2vec."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from barbwatch.pipeline.errors import BadFile

_NUMBER = re.compile(r"-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?")


def read_vectors(path: Path, limit: int) -> dict[str, NDArray[np.float32]]:
    """The first `limit` words, which in a published file are the commonest."""
    vectors: dict[str, NDArray[np.float32]] = {}
    width = 0
    try:
        with path.open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                # Not any white space: a no-break space is a word in some of these files.
                cells = [cell for cell in line.strip("\n").replace("\t", " ").split(" ") if cell]
                is_header = not width and len(cells) == 2 and all(map(str.isdigit, cells))
                if not cells or is_header:
                    continue
                width = width or len(cells) - 1
                vectors.setdefault(" ".join(cells[:-width]), _vector(cells, width, path, number))
                if len(vectors) == limit:
                    break
    except UnicodeDecodeError:
        raise BadFile(f"{path} is not UTF-8 text: give the unpacked .txt or .vec file") from None
    except OSError as error:
        raise BadFile(f"cannot read the vectors {path}: {error.strerror}") from None
    if not vectors:
        raise BadFile(f"{path} holds no word vectors")
    return vectors


def _vector(cells: list[str], width: int, path: Path, line: int) -> NDArray[np.float32]:
    try:
        vector = np.array(cells[-width:], np.float32)
        # GloVe has a few words with spaces, such as ". . ."; a number there is one too many.
        is_too_long = len(cells) > width + 1 and _NUMBER.fullmatch(cells[-width - 1])
        if len(cells) > width > 0 and np.isfinite(vector).all() and not is_too_long:
            return vector
    except ValueError:
        pass
    raise BadFile(f"{path}, line {line}: expected a word, then {width or 'its'} numbers")
