"""Splits a post into words, the same way for every model.

Targets are made of whole words, and a teacher and its student agree on them whatever their
tokenizers. Control characters, stray marks and half emoji fall between words, so no tokenizer
ever sees them.
"""

import unicodedata

import regex

# Part of the cache key: raise it when the same text would give other words or other spellings.
NORMALISATION_VERSION = 1

_LETTERS = r"[\p{L}\p{N}\p{M}_]++"
_SYMBOL = r"[^\s\p{C}\p{M}\p{L}\p{N}][\p{M}\p{Emoji_Modifier}]*+"
_URL = r"(?i:https?://|www\.)\S++"
_NAME = r"[\p{L}\p{N}_]++(?:[.-][\p{L}\p{N}_]++)*+"
# @sam, @sam.bsky.social, @sam@mastodon.social and Reddit's u/sam; not the end of an e-mail address.
_MENTION = rf"(?<![\p{{L}}\p{{N}}_/])(?:@{_NAME}(?:@{_NAME})?|/?u/[A-Za-z0-9_-]{{3,}}+)"
# Invisible characters inside a word do not split it: they are a way to dodge filters.
_PLAIN = rf"#?(?=[\p{{L}}\p{{N}}_]){_LETTERS}(?:(?:['’]|\p{{Cf}}++){_LETTERS})*+"

MENTION = regex.compile(_MENTION)
_WORD = regex.compile(rf"({_URL}|{_MENTION}|{_PLAIN}|\.\.++|[!?]++|{_SYMBOL}(?:\u200d{_SYMBOL})*+)")
_IS_URL = regex.compile(_URL)
_HAS_LETTER = regex.compile(r"[\p{L}\p{N}]")
_INVISIBLE = regex.compile(r"\p{Cf}")
_STRETCHED = regex.compile(r"(.)\1{3,}+")
_QUOTES = str.maketrans("’‘“”", "''\"\"")


def split(text: str) -> list[str]:
    """Cut `text` into gap, word, gap, ..., gap. Joined, they are the text again."""
    parts: list[str] = _WORD.split(text)
    return parts


def can_be_target(word: str) -> bool:
    """Punctuation, emoji and links inform the model, but name nobody."""
    return bool(_HAS_LETTER.search(word)) and not _IS_URL.match(word)


def normalise(word: str) -> str:
    """Spell a word as the model reads it. No handle or link can sway a score."""
    if MENTION.fullmatch(word):
        return "@user"
    if _IS_URL.match(word):
        return "url"
    # Nothing reads further into one word, and NFKC is quadratic in a run of accents.
    word = unicodedata.normalize("NFKC", _INVISIBLE.sub("", word)[:100])
    return str(_STRETCHED.sub(r"\1\1\1", word)).translate(_QUOTES)
