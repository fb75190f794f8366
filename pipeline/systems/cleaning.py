"""The satire paper's cleaning, which takes away what would betray a post's source."""

import regex

from barbwatch.pipeline import words

_DIGITS = regex.compile(r"\d++(?:[.,]\d++)*+")
_LENGTHENED = regex.compile(r"(\p{L})\1{2,}+", regex.IGNORECASE)


def clean(text: str) -> str:
    """Drop links, hashtags and mentions, make every number 0, and shorten "sooo" to "so"."""
    parts = words.split(text)
    parts[1::2] = ["" if _is_jargon(word) else word for word in parts[1::2]]
    return " ".join(_LENGTHENED.sub(r"\1", _DIGITS.sub("0", "".join(parts))).split())


def _is_jargon(word: str) -> bool:
    is_link = word.lower().startswith(("http://", "https://", "www."))
    return is_link or (word.startswith("#") and word != "#") or bool(words.MENTION.fullmatch(word))
