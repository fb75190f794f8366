"""Which posts everyone may read. Whatever is not known to be public is private."""

from barbwatch.worker.formats.records import NotAPost, Record

_PUBLIC = ("public", "unlisted", "")


def is_private(fields: Record) -> bool:
    visibility = fields.get("visibility")
    return visibility is not None and not (
        isinstance(visibility, str) and visibility.lower() in _PUBLIC
    )


def only_public(post: Record) -> Record:
    """Refuse a private post, and keep a private parent's text out of a public one."""
    if "visibility" in post and is_private(post):
        raise NotAPost("private")
    parent = post.get("reply_to")
    if isinstance(parent, dict) and is_private(parent):
        return post | {"reply_to": parent | {"text": None}}
    return post
