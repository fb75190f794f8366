"""A day of traffic with planted incidents, from posts that the model has not seen.

Two such days share no text: one to choose thresholds on, and one to score them.
No post says whether it is sarcastic: every one is annotated, which is the harder case.
"""

import hashlib
import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from barbwatch.training.corpora import Corpora, Row, copy_key
from barbwatch.training.evaluate import MODEL_LABELLED

TUNING_FOLD, SCORING_FOLD = 3, 4
_START = 1_790_000_000
_DAY = 86_400
_LEADING_MENTIONS = re.compile(r"^(?:@\w+\s+)+")
_SURGING_GROUPS = ("african", "islam", "jewish", "homosexual", "women", "refugee")
_ORDINARY = ("sarc", "sarc-politics", "figlang-reddit", "tweeteval", "forum")

# The corpora have few friendly replies, and none from a supporter. These were written for this.
_FRIENDLY = {
    TUNING_FOLD: (
        "you smashed it, what a star!",
        "this is brilliant, you should be so pleased",
        "look at you, all grown up and famous",
        "you are far too kind, thank you",
        "good luck tomorrow, you will be great",
        "okay, who allowed you to be this funny",
        "oh no, now I have to buy one too",
        "sending you all my love today",
        "leave some talent for the rest of us",
        "yes!! we knew you could do it",
    ),
    SCORING_FOLD: (
        "congratulations, you absolute legend!",
        "so proud of you, you earned this",
        "wow, you look amazing",
        "you are a genius, this saved my whole week",
        "happy birthday! hope you have the best day",
        "ugh, stop being so talented",
        "great, now you have made me cry at work",
        "thank you for sharing this, it means a lot",
        "how dare you be this good at everything",
        "well done!! when can we buy the book?",
    ),
}
_SUPPORTIVE = {
    TUNING_FOLD: (
        "clearly your great crime was knowing what you are talking about",
        "lovely to see the trolls found a hobby",
        "those people are obviously very happy and well adjusted",
        "so courageous of them, all ganging up on one person",
        "block them, the loss of such wisdom will be hard to bear",
    ),
    SCORING_FOLD: (
        "oh yes, how dare you have an opinion on the internet",
        "I see the brave anonymous experts have arrived in your replies",
        "these guys must have such fulfilling lives",
        "nothing says strength like twelve men yelling at a stranger",
        "ignore them, their towering intellects will tire soon",
    ),
}


@dataclass
class Traffic:
    posts: list[dict[str, Any]] = field(default_factory=list)
    kinds: dict[str, str] = field(default_factory=dict)
    """Each post's kind of traffic, by its id."""
    incidents: list[tuple[str, set[str]]] = field(default_factory=list)
    """Each planted incident's rule, and its posts' ids."""


def first_kind(row: Row) -> str:
    return str(row["kinds"][0] if row["targets"] else row["outside_kind"])


class TrafficMaker:
    def __init__(self, corpora: Corpora, fold: int) -> None:
        self._random = random.Random(fold)
        self._fold = fold
        self._traffic = Traffic()
        self._corpora = corpora
        labelled = corpora.held_out(MODEL_LABELLED)
        self._folds = {copy_key(row["text"]): row["fold"] for row in labelled}
        self._labelled = [row for row in labelled if self._is_ours(row)]

    def make(self, size: int) -> Traffic:
        at_you = self._labelled_texts(
            lambda row: row["hurt"] >= 1 and first_kind(row) == "addressee"
        )
        hurtful = self._labelled_texts(
            lambda row: row["hurt"] == 2 and first_kind(row) == "addressee"
        )
        arguing = self._labelled_texts(
            lambda row: row["hurt"] == 1 and first_kind(row) == "addressee"
        )
        at_others = self._labelled_texts(
            lambda row: (
                row["hurt"] >= 1
                and first_kind(row) != "addressee"
                and "addressee" not in row["kinds"]
            )
        )
        complaints = self._labelled_texts(
            lambda row: row["hurt"] == 0 and first_kind(row) in ("organisation", "thing")
        )
        sincere = self._texts(
            "harm/hahackathon", lambda row: not row["humour"] and not row["offence"]
        )
        supportive = _SUPPORTIVE[self._fold]
        count = self._random.randint

        for number in range(32):
            self._pile_on(f"victim{number}", at_you, [*at_others, *supportive * 10])
        for number in range(12):
            texts = self._random.sample(hurtful, count(6, 10))
            ids = self._burst("planted", texts, f"stalked{number}", 20 * 3600, f"stalker{number}")
            self._traffic.incidents.append(("persistent", ids))
        for group in _SURGING_GROUPS:
            hateful = self._texts(
                "harm/hatexplain",
                lambda row, g=group: row["verdict"] == "hatespeech" and g in row["groups"],  # type: ignore[misc]
            )
            texts = self._random.choices(hateful, k=count(40, 60))
            self._traffic.incidents.append(
                ("group_surge", self._burst("planted", texts, None, 480))
            )

        for number in range(100):
            texts = self._random.sample(_FRIENDLY[self._fold], 10) + self._random.sample(
                sincere, 30
            )
            self._burst("friendly threads", texts, f"friend{number}", 600)
        for number in range(40):
            self._burst(
                "product complaints", self._random.sample(complaints, 50), f"brand{number}", 600
            )
        for number in range(30):
            texts = self._random.sample(supportive, 3) + self._random.sample(at_others, 9)
            self._burst("supporters", texts, f"supported{number}", 600)
        for number in range(30):
            start, pair = self._start(7200), (f"debater{number}", f"opponent{number}")
            for author, parent in (pair, pair[::-1]):
                texts = self._random.sample(arguing, count(4, 8))
                self._burst("long arguments", texts, parent, 7200, author, start)
        self._ordinary(size - len(self._traffic.posts))
        self._traffic.posts.sort(key=lambda post: post["created_at"])
        return self._traffic

    def _pile_on(self, victim: str, at_you: list[str], supportive: list[str]) -> None:
        start = self._start(600)
        texts = self._random.sample(at_you, self._random.randint(8, 16))
        ids = self._burst("planted", texts, victim, 480, start=start)
        self._traffic.incidents.append(("pile_on", ids))
        for attack in self._traffic.posts[-len(texts) :][:6]:
            answer, time = self._random.choice(at_you), attack["created_at"] + 30
            self._post("a victim answering back", answer, victim, attack["author"], time)
        self._burst("supporters", self._random.sample(supportive, 6), victim, 600, start=start)

    def _ordinary(self, count: int) -> None:
        texts = [text for name in _ORDINARY for text in self._texts(f"sarcasm/{name}")]
        texts += self._texts("harm/olid") + self._texts("harm/hatexplain")[::8]
        accounts = [f"user{number}" for number in range(20_000)]
        # The best-known account gets about 200 replies in the day, and most get two.
        fame = [1 / rank**0.5 for rank in range(1, len(accounts) + 1)]
        for parent in self._random.choices(accounts, fame, k=count):
            time = _START + self._random.uniform(0, _DAY)
            replying = parent if self._random.random() < 0.6 else None
            self._post(
                "ordinary",
                self._random.choice(texts),
                self._random.choice(accounts),
                replying,
                time,
            )

    def _start(self, seconds: float) -> float:
        """After the first two hours, in which a surge has no baseline."""
        return _START + self._random.uniform(7200, _DAY - seconds)

    def _burst(
        self,
        kind: str,
        texts: Sequence[str],
        parent: str | None,
        seconds: float,
        author: str | None = None,
        start: float | None = None,
    ) -> set[str]:
        start = start or self._start(seconds)
        return {
            self._post(kind, text, author, parent, start + self._random.uniform(0, seconds))
            for text in texts
        }

    def _post(
        self, kind: str, text: str, author: str | None, parent: str | None, time: float
    ) -> str:
        post_id = str(len(self._traffic.posts))
        # A corpus calls everyone @USER, who would be the most mocked account of all.
        body = re.sub(r"@\w+|<user>", f"@other{post_id}", _LEADING_MENTIONS.sub("", text))
        post = {
            "id": post_id,
            "text": body,
            "author": author or f"stranger{post_id}",
            "created_at": time,
        }
        if parent:
            post |= {"text": f"@{parent} {body}", "reply_to": {"author": parent}}
        self._traffic.posts.append(post)
        self._traffic.kinds[post_id] = kind
        return post_id

    def _labelled_texts(self, wanted: Callable[[Row], bool]) -> list[str]:
        return [row["text"] for row in self._labelled if wanted(row)]

    def _texts(self, corpus: str, wanted: Callable[[Row], bool] = bool) -> list[str]:
        rows = filter(wanted, self._corpora.held_out(corpus))
        return [row["text"] for row in rows if self._is_ours(row)]

    def _is_ours(self, row: Row) -> bool:
        """Rows that have no fold are shared out by their text's hash."""
        key = copy_key(row["text"])
        by_hash = (TUNING_FOLD, SCORING_FOLD)[hashlib.sha256(key.encode()).digest()[0] % 2]
        return bool(self._folds.get(key, by_hash) == self._fold)
