import itertools

START = 1_798_884_000
_ids = itertools.count()


def barb(author, at=0, victim="sam", hurt=0.1, mockery=0.9, **fields):
    """An annotation of a post that mocks `victim`, `at` seconds after the start."""
    target = {
        "text": "you",
        "start": 4,
        "end": 7,
        "score": 0.9,
        "kind": "addressee",
        "account": victim,
    }
    return {
        "schema_version": 1,
        "id": f"post-{next(_ids)}",
        "status": "ok",
        "location": "INSIDE",
        "targets": [target],
        "outside": None,
        "signals": {"hurt": hurt, "mockery": mockery},
        "model": "test@0",
        "text": "wow you genius",
        "author": author,
        "created_at": None if at is None else START + at,
    } | fields


def crowd(count, at=0, step=10, **fields):
    return [
        barb(f"stranger-{next(_ids)}", None if at is None else at + n * step, **fields)
        for n in range(count)
    ]


def deletion(post_id):
    return {"id": post_id, "status": "skipped", "reason": "deleted"}


def slur(at, group="women"):
    signals = {"hurt": 0.9, "mockery": 0.9, "groups": {group: 0.9, "men": 0.1}}
    return barb("anyone", at, signals=signals, targets=[{"text": "wow", "kind": "group"}])


def ids(annotations):
    return [each["id"] for each in annotations]
