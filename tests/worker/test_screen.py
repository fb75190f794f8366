import json

import pytest

import barbwatch
from barbwatch.worker.settings import BadSettings
from tests.support import FORMAT_1, GENIUS, barbwatch_command, json_lines

SINCERE = "@sam the library opens at nine on Saturday, and the bus stops right outside."
ABUSE = "@sam you are a worthless, ugly idiot and everyone hates you"
SARCASM = "Oh great, another Monday. I just love waiting two hours for a bus!"


def outcomes(posts, **settings):
    return [each["reason"] or "ok" for each in barbwatch.load(**settings).annotate(posts)]


def test_a_sincere_post_is_skipped_and_plain_abuse_keeps_its_account():
    sincere, abuse, sarcasm = barbwatch.load(screen=True).annotate([SINCERE, ABUSE, SARCASM])
    assert (sincere["status"], sincere["reason"]) == ("skipped", "not_sarcastic")
    assert (sincere["targets"], sincere["outside"], sincere["location"]) == ([], None, None)
    assert sincere["signals"]["sarcasm"] < 0.5 < sarcasm["signals"]["sarcasm"]
    assert (abuse["status"], sarcasm["status"]) == ("ok", "ok")
    assert abuse["signals"]["hurt"] > 0.5
    assert {each["account"] for each in abuse["targets"]} == {"sam"}


def test_a_posts_own_flag_beats_the_model_but_hides_no_abuse():
    posts = [
        {"text": SINCERE, "sarcastic": True},
        {"text": SARCASM, "sarcastic": False},
        {"text": ABUSE, "sarcastic": False},
    ]
    assert outcomes(posts, screen=True) == ["ok", "not_sarcastic", "ok"]
    assert outcomes(posts) == ["ok", "not_sarcastic", "not_sarcastic"]


def test_it_is_on_for_a_platforms_format_alone():
    comment = {"id": "c1", "name": "t1_c1", "author": "kim", "body": SINCERE}
    assert outcomes([SINCERE]) == ["ok"]
    assert outcomes([comment], format="reddit") == ["not_sarcastic"]
    assert outcomes([comment], format="reddit", screen_sarcasm=0) == ["ok"]
    assert outcomes([comment], format="reddit", screen_abuse=0) == ["ok"]
    done = barbwatch_command(
        "annotate", "-", "--format", "reddit", "--no-screen", stdin=json.dumps(comment)
    )
    assert [each["status"] for each in json_lines(done.stdout)] == ["ok"]


def test_a_model_without_sarcasm_cannot_screen():
    comment = {"id": "c1", "name": "t1_c1", "author": "kim", "body": GENIUS}
    assert outcomes([comment], model=FORMAT_1, format="reddit") == ["ok"]
    with pytest.raises(BadSettings, match="screen needs a `sarcasm` signal"):
        barbwatch.load(FORMAT_1, screen=True)


def test_plain_abuse_raises_a_pile_on_and_sincere_replies_raise_nothing():
    def rules(text):
        posts = [
            {"id": n, "text": text, "author": f"user{n}", "created_at": 1_800_000_000 + n}
            for n in range(8)
        ]
        annotations = barbwatch.load(screen=True, screen_sarcasm=1).annotate(posts)
        done = barbwatch_command(
            "alerts", "replay", "-", stdin="\n".join(map(json.dumps, annotations))
        )
        return {(each["rule"], each["account"]) for each in json_lines(done.stdout)}

    assert ("pile_on", "sam") in rules(ABUSE)
    assert rules(SINCERE) == set()


@pytest.mark.parametrize("lang", [None, "es-MX"])
def test_spanish_needs_no_setting(annotator, lang):
    text = "Qué listo es el presidente, otra vez nos sube los impuestos"
    [annotation] = annotator.annotate([{"text": text, "lang": lang}])
    assert [(each["text"], each["kind"]) for each in annotation["targets"]] == [
        ("el presidente", "person")
    ]
