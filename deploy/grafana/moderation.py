"""For the safety team: what the model finds, and which alerts follow. It shows no account."""

from deploy.grafana.panels import dashboard_json, graph, number, percentiles, rate, series, shares

_LOCATIONS = "barbwatch_locations_total"
_SCORES = "barbwatch_scores_total"
_ALERTS = "barbwatch_alerts_total"
_HURT = 'score="hurt"'
_LIVE = 'status=~"raised|escalated"'


def _share_from(tenths: int, score: str) -> str:
    bands = f'band=~"0.[{tenths}-9]"'
    return f"{rate(_SCORES, score, bands)} / {rate(_SCORES, score)}"


def _total(name: str, *matchers: str) -> str:
    return f"round(sum(increase({series(name, *matchers)}[$__range])))"


def _alerts_an_hour(status: str, by: str) -> str:
    return f"round(sum by ({by}) (increase({series(_ALERTS, status)}[1h])))"


_TOTALS = [
    number("Posts annotated", "In the time shown.", "short", _total(_LOCATIONS)),
    number(
        "Hurtful posts",
        "In the time shown, with a hurt score of 0.5 or more.",
        "short",
        _total(_SCORES, _HURT, 'band=~"0.[5-9]"'),
    ),
    number("Alerts", "Raised or escalated in the time shown.", "short", _total(_ALERTS, _LIVE)),
]
_TARGETS = [
    graph(
        "INSIDE share",
        "Posts that name their target. The rest are OUTSIDE.",
        "percentunit",
        {
            "now": rate(_LOCATIONS, 'location="INSIDE"') + f" / {rate(_LOCATIONS)}",
            "the last week": series("namespace:barbwatch_inside:ratio7d"),
        },
    ),
    graph(
        "Target kinds",
        "Of all targets, named or not.",
        "percentunit",
        {"{{kind}}": shares("barbwatch_targets_total", by="kind")},
        stacked=True,
    ),
    graph(
        "Mocking posts, by whether the account is known",
        "The rules about accounts see only the known.",
        "percentunit",
        {"{{account}}": shares("barbwatch_mocking_posts_total", by="account")},
        stacked=True,
    ),
]
_HARM = [
    graph(
        "Hurt and mockery",
        "Shares of annotated posts. These are the model's scores, which nobody has reviewed.",
        "percentunit",
        {
            "mockery from 0.5": _share_from(5, 'score="mockery"'),
            "hurt from 0.5": _share_from(5, _HURT),
            "hurt from 0.9": _share_from(9, _HURT),
        },
    ),
    graph(
        "Hurt scores",
        "The share of annotated posts in each tenth.",
        "percentunit",
        {"from {{band}}": shares(_SCORES, _HURT, by="band")},
        stacked=True,
    ),
    graph(
        "Drift",
        "How far the last hour's scores are from the week's: 0 is alike, 1 has nothing in common.",
        "none",
        {"{{score}}": series("namespace_score:barbwatch_scores:distance1h_7d")},
    ),
]
_RAISED = [
    graph(
        "Alerts by rule",
        "Raised or escalated in the hour before.",
        "none",
        {"{{rule}}": _alerts_an_hour(_LIVE, "rule")},
        stacked=True,
    ),
    graph(
        "Dismissed, shadow and stale alerts",
        "In the hour before. A rule with many dismissals needs a higher threshold.",
        "none",
        {"{{rule}}, {{status}}": _alerts_an_hour(_LIVE.replace("=~", "!~"), "rule, status")},
    ),
    graph(
        "Time to an alert",
        "From the deciding post's input record.",
        "s",
        percentiles("barbwatch_alert_delay_seconds"),
    ),
]
_UNSEEN = [
    graph(
        "Posts not annotated, a second",
        "Skipped or dropped, by reason. No rule sees them.",
        "short",
        {
            "{{reason}}": rate("barbwatch_posts_total", 'outcome=~"skipped|dropped"', by="reason")
            + " > 0"
        },
        stacked=True,
    ),
    graph(
        "Alerts waiting",
        "Raised, but not yet delivered.",
        "none",
        {"{{destination}}": f"max by (destination) ({series('barbwatch_alerts_queued')})"},
    ),
]


def moderation() -> str:
    rows = {
        "Totals": _TOTALS,
        "Targets": _TARGETS,
        "Hurt": _HARM,
        "Alerts": _RAISED,
        "What has not reached you": _UNSEEN,
    }
    return dashboard_json("moderation", "24h", rows)
