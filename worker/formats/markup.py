"""Turns the markup that platforms wrap around a post into the text that its author typed."""

import html
import re

# Not html.parser: on malformed input it is quadratic, or raises, in Pythons that we support.
_TAG = re.compile(r'</?([a-zA-Z][a-zA-Z0-9]*+)(?:[^<>"]++|"[^"]*+")*+>')
# Bounded, since html.unescape raises on a number with thousands of digits.
_ENTITY = re.compile(r"&#?\w{1,32};")
_BLANK_LINES = re.compile(r"\n{3,}")
_BLOCKS = "p div blockquote pre ul ol h1 h2 h3 h4 h5 h6"
# Every other tag is inline and leaves no gap, so that `@<span>sam</span>` stays one word.
_BREAKS = {"br": "\n", "li": "\n"} | dict.fromkeys(_BLOCKS.split(), "\n\n")


def html_to_text(markup: str) -> str:
    text = _TAG.sub(lambda tag: _BREAKS.get(tag[1].lower(), ""), markup)
    text = _BLANK_LINES.sub("\n\n", text).strip()
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def unescape_once(text: str) -> str:
    """Undo the three escapes that Reddit and X add. Any other entity was typed by the author."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
