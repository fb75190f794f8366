from deploy.local.processes import wait_for
from tests.support import GENIUS, SAMPLES, barbwatch_command, json_lines, posts


def test_an_export_shows_which_alerts_a_model_gains_and_loses(other_model):
    def changes(*models):
        result = barbwatch_command("alerts", "compare", SAMPLES, *models)
        assert result.returncode == 0
        found = {
            (each["change"], each["rule"], each["account"]) for each in json_lines(result.stdout)
        }
        return found, result.stderr

    blind, touchy = other_model("mockery", -20), other_model("hurt", 20)
    lost, summary = changes("--new-model", blind)
    assert lost == {("lost", "pile_on", "sam")}
    assert "keeps 0 incidents, gains 0 and loses 1" in summary
    gained, summary = changes("--new-model", touchy)
    assert ("gained", "severe", "sam") in gained
    assert {each[:2] for each in gained} == {("gained", "severe")}
    assert "keeps 1 incidents" in summary


def test_a_roll_under_load_loses_no_post_and_keeps_open_incidents(
    stack, outsider, redis_server, state_server, other_model
):
    def mockers(victim, numbers):
        text = GENIUS.replace("sam", victim)
        return [{"id": f"{victim}{n}", "text": text, "author": f"author{n}"} for n in numbers]

    stack.settings |= {"redis_url": redis_server.url, "state_redis_url": state_server.url}
    old, _ = stack.worker(exactly_once=True), stack.alerter()
    before = [*mockers("sam", range(5)), *mockers("kim", range(3))]
    outsider.send_all(stack.posts, before)
    [first] = outsider.values(stack.alerts, 1)

    new, sent = stack.launch("run", exactly_once=True, model=other_model("mockery", 0.1)), 0

    def keep_feeding(until):
        def fed():
            nonlocal sent
            outsider.send_all(stack.posts, posts(20, sent))
            sent += 20
            return until()

        wait_for(fed, "the roll")

    keep_feeding(lambda: new.is_ready() and new.metric("posts_total"))
    old.child.terminate()
    keep_feeding(lambda: old.child.poll() is not None)
    after = [*mockers("sam", range(5, 15)), *mockers("kim", range(3, 5))]
    outsider.send_all(stack.posts, after)

    annotations = outsider.values(stack.annotations, sent + 20)
    assert old.child.returncode == 0
    assert sorted(each["id"] for each in annotations) == sorted(
        post["id"] for post in [*before, *posts(sent), *after]
    )
    later = {each["account"]: each for each in outsider.values(stack.alerts, 3) if each != first}
    assert (later["sam"]["incident"], later["sam"]["status"]) == (first["incident"], "escalated")
    assert len({post["model"] for post in later["kim"]["posts"]}) == 2
