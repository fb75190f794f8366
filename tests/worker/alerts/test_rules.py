"""Each test runs against the backtest's store and against real Redis."""

import random
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from barbwatch.worker.alerts.detector import Detector, Sighting
from barbwatch.worker.alerts.observation import observe
from barbwatch.worker.alerts.redis_store import RedisStore
from barbwatch.worker.alerts.state import MemoryStore
from barbwatch.worker.settings import load_settings
from deploy.local.servers import Redis
from tests.worker.alerts.support import START, barb, crowd, deletion, ids, slur

HOUR = 3600


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("state")) as server:
        yield server.client()


def feeder(store, stale_after=None, **options):
    settings = load_settings(**options)
    detector = Detector(store, settings.rules, settings.exempt, stale_after)

    def feed(annotations, now=0):
        sightings = [
            Sighting(post, post.counts_at(HOUR, None)) for post in map(observe, annotations)
        ]
        return detector.observe(sightings, START + now)

    return feed


@pytest.fixture(params=["memory", "redis"])
def new(request, client):
    def new(**options):
        store = MemoryStore() if request.param == "memory" else RedisStore(client, uuid.uuid4().hex)
        return feeder(store, **options)

    return new


def rules(alerts):
    return [alert["rule"] for alert in alerts]


def test_a_pile_on_gives_one_defensible_alert(new):
    posts = crowd(12)
    [alert] = new()(posts)
    assert (alert["rule"], alert["account"], alert["post_ids"]) == (
        "pile_on",
        "sam",
        ids(posts[:5]),
    )
    assert (alert["thresholds"]["authors"], alert["thresholds"]["window_seconds"]) == (5, 600)
    assert (alert["model"], alert["first_post_at"]) == ("test@0", "2027-01-02T10:00:00Z")
    assert alert["posts"][0]["signals"] == {"hurt": 0.1, "mockery": 0.9}
    assert alert["posts"][0]["targets"][0]["text"] == "you"
    assert alert["exchange"] == {
        "both_ways": False,
        "began_by": posts[0]["author"],
        "account_mocked": [],
    }
    one_by_one = new()
    assert [each for post in posts for each in one_by_one([post])] == [alert]


@pytest.mark.parametrize(
    "posts",
    [
        crowd(4),
        crowd(12, step=151),
        crowd(12, mockery=0.1),
        crowd(12, victim=None),
        crowd(12, status="skipped"),
        crowd(12, at=None),
        [barb("kim", at) for at in range(30)],
        [barb(None, at) for at in range(30)],
        [*crowd(4), barb("@SAM")],
        [*crowd(3), barb("Kim"), barb("@kim")],
        [barb(f"alias{n}", author_id="one") for n in range(9)],
        [barb("sam", victim=f"attacker{n}") for n in range(9)],
        crowd(4) * 3,
    ],
)
def test_these_are_no_incident(new, posts):
    assert new()(posts) == []


def test_stable_ids_keep_namesakes_apart_and_handles_ignore_case(new):
    assert rules(new()([barb("kim", author_id=f"id{n}") for n in range(5)])) == ["pile_on"]
    assert [each["account"] for each in new()(crowd(3) + crowd(2, victim="@Sam"))] == ["sam"]


@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 2400)), max_size=25))
def test_any_order_of_arrival_finds_exactly_the_pile_ons_that_exist(events):
    exists = any(len({who for who, t in events if 0 <= t - at <= 600}) >= 5 for _, at in events)
    alerts = feeder(MemoryStore())([barb(f"author{who}", at) for who, at in events])
    assert len(alerts) == exists


def test_an_incident_alerts_again_only_when_it_grows_sharply_or_returns(new):
    feed = new()
    first, second = feed(crowd(20, step=5))
    assert (second["status"], second["count"], second["id"]) == (
        "escalated",
        15,
        f"{first['id']}-2",
    )
    assert feed(crowd(150, at=200, step=60)) == []
    [third] = feed(crowd(5, at=5 * HOUR))
    assert (third["status"], third["incident"] != first["incident"]) == ("raised", True)


def test_persistent_needs_hurt_from_one_author_within_a_day(new):
    def feed(posts):
        return [each for each in new()(posts) if each["rule"] == "persistent"]

    posts = [barb("kim", n * 7 * HOUR, hurt=0.9) for n in range(4)]
    assert [each["post_ids"] for each in feed(posts)] == [ids(posts)]
    assert feed([barb("kim", n * 9 * HOUR, hurt=0.9) for n in range(9)]) == []
    assert feed([barb("kim", n, hurt=0.1) for n in range(9)]) == []
    assert feed(crowd(4, hurt=0.9)) == []


def test_severe_needs_one_post_and_an_account(new):
    outside = {"targets": [], "outside": {"kind": "addressee", "account": "sam"}}
    assert rules(new()([barb("kim", None, hurt=0.9, **outside)])) == ["severe"]
    assert new()([barb("kim", hurt=0.9, victim=None), barb("kim", hurt=0.5)]) == []


def test_a_surge_is_measured_against_its_groups_baseline(new):
    def burst(count, group="women"):
        return [slur(6 * HOUR + n / 10, group) for n in range(count)]

    usual = [slur(at) for at in range(0, 5 * HOUR, 120)]
    assert new()(burst(50)) == []
    assert new()(usual + burst(19)) == []
    [alert] = new()(usual + burst(20))
    assert (alert["group"], alert["account"], alert["usual_count"]) == ("women", None, 5)
    assert [each["group"] for each in new()(usual + burst(10, "islam"))] == ["islam"]
    things = [each | {"targets": [{"kind": "thing"}]} for each in burst(50)]
    assert new()(usual + things) == []


def test_a_surge_larger_than_a_window_can_hold(new):
    usual = [slur(at) for at in range(0, 2 * HOUR, 2)]
    [alert] = new()(usual + [slur(2 * HOUR + n / 10) for n in range(1300)])
    assert alert["count"] == 1200


@pytest.mark.parametrize("revision", [0, 5])
def test_an_edit_replaces_its_earlier_count(new, revision):
    posts, feed = crowd(5), new()
    softened = posts[0] | {"revision": revision, "signals": {"mockery": 0.1}}
    assert feed([*posts[:4], softened, posts[4]]) == []
    [alert] = feed([posts[0] | {"revision": 2 * revision, "text": "now you see"}])
    assert [each["text"] for each in alert["posts"] if each["id"] == posts[0]["id"]] == [
        "now you see"
    ]


def test_a_replayed_original_undoes_neither_an_edit_nor_a_deletion(new):
    posts = crowd(6)
    softened = posts[0] | {"revision": 1, "signals": {}}
    feed = new()
    assert feed([*posts[:4], softened, deletion(posts[1]["id"]), *posts]) == []
    [alert] = feed(last := crowd(1, at=90))
    assert alert["post_ids"] == ids(posts[2:] + last)


def test_a_deletion_may_name_the_local_id(new):
    posts = [post | {"local_id": f"local{n}"} for n, post in enumerate(crowd(5))]
    assert new()([*posts[:4], deletion("local2"), posts[4]]) == []


def test_forged_dates_count_at_the_records_time(new):
    source = {"timestamp_ms": START * 1000}
    assert rules(new()(crowd(5, at=-300 * HOUR, step=140 * HOUR, source=source))) == ["pile_on"]
    assert rules(new()(crowd(5, at=None, source=source))) == ["pile_on"]
    assert new()(crowd(5, at=-3000, step=700, source=source)) == []


def test_a_backlogs_incident_is_stale_until_it_proves_to_be_going_on(new):
    alerts = new(stale_after=HOUR)(crowd(180, step=60), now=3 * HOUR)
    assert [each["stale"] for each in alerts] == [True, False]


def test_an_alert_says_who_began(new):
    posts = crowd(5, at=100)
    [alert] = new()([barb("sam", 0, victim=posts[2]["author"]), *posts])
    assert alert["exchange"] == {
        "both_ways": True,
        "began_by": "sam",
        "account_mocked": [posts[2]["author"]],
    }


def test_rules_can_be_tuned_added_shadowed_and_accounts_exempted(new):
    custom = {
        "pile_on": {"authors": 3},
        "trial": {"shape": "pile_on", "authors": 2, "shadow": True},
    }
    alerts = new(rules=custom)(crowd(3))
    assert [(each["rule"], each["shadow"]) for each in alerts] == [
        ("trial", True),
        ("pile_on", False),
    ]
    assert new(exempt=["@Sam"])(crowd(9, hurt=0.9)) == []
    assert new(rules={"pile_on": {"enabled": False}})(crowd(9)) == []


def test_one_flooding_author_does_not_hide_a_pile_on(new):
    flood = [barb("kim", 50 + n / 100) for n in range(1500)]
    assert rules(new()(crowd(3) + flood + crowd(1, at=90))) == ["pile_on"]


def test_windows_are_bounded_and_everything_expires(client):
    feed = feeder(RedisStore(client, "flood"))
    for at in range(0, 4000, 500):
        feed(crowd(500, at=at / 10, step=0.1))
    assert (
        20_000
        < client.strlen('barbwatch:alerts:1:flood:window:["pile_on","pile_on","sam"]')
        < 70_000
    )
    lasting = [key for key in client.scan_iter("*:flood:*", 10_000) if client.ttl(key) < 0]
    assert lasting == [b"barbwatch:alerts:1:flood:outbox"]


def test_consumers_that_race_raise_each_alert_once(client):
    posts = [post for victim in range(20) for post in crowd(8, victim=f"victim{victim}")]
    store = RedisStore(client, "race")

    def consume(seed):
        feed, order = feeder(store), random.Random(seed).sample(posts, len(posts))
        return [alert for at in range(0, len(order), 4) for alert in feed(order[at : at + 4])]

    with ThreadPoolExecutor(4) as pool:
        accounts = [alert["account"] for alerts in pool.map(consume, range(4)) for alert in alerts]
    assert sorted(accounts) == sorted(f"victim{victim}" for victim in range(20))
    assert store.outbox.size() == 20
