import json
import os
import subprocess
from html.parser import HTMLParser

from deploy.local.programs import find
from tests.support import barbwatch_command, json_lines
from tests.worker.alerts.support import barb, crowd, deletion, ids

MARKUP = "wow you <script>document.title='run'</script><img src=x onerror=\"document.title='run'\">"


def replay(annotations, *options):
    return barbwatch_command(
        "alerts", "replay", "-", *options, stdin="\n".join(map(json.dumps, annotations))
    )


def test_replay_prints_alerts_and_names_bad_rows():
    posts = crowd(5)
    result = replay(
        [*posts[:2], {"text": "a post, not an annotation"}, *posts[2:], barb("kim", None)]
    )
    [alert] = json_lines(result.stdout)
    assert (alert["rule"], alert["account"], alert["post_ids"]) == ("pile_on", "sam", ids(posts))
    assert (result.returncode, alert["stale"]) == (1, False)
    assert "line 3: not an annotation" in result.stderr
    assert "1 annotations have no created_at" in result.stderr


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append((self.tags[-1] if self.tags else None, data))


def test_the_page_shows_markup_as_text_in_a_real_browser(tmp_path):
    posts = crowd(4, text=MARKUP, victim="<b>sam") + crowd(
        1, 50, text="wow you regret", victim="<b>sam"
    )
    page = tmp_path / "report.html"
    assert replay([*posts, deletion(posts[4]["id"])], "--html", page).returncode == 0
    flags = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-quic"
    flags += " --disable-component-update --disable-sync --dump-dom"
    command = [find("chromium"), *flags.split(), f"--user-data-dir={tmp_path / 'profile'}"]
    command += ["--no-sandbox"] if os.geteuid() == 0 else []
    dom = subprocess.run(
        [*command, page.as_uri()], capture_output=True, text=True, timeout=120
    ).stdout
    rendered = Page(dom)
    assert not {"script", "img", "b", "link"} & set(rendered.tags)
    assert ("title", "barbwatch: 1 incident") in rendered.texts
    assert rendered.texts.count(("mark", "you")) == 4
    assert rendered.texts.count(("mark", MARKUP[7:])) == 4
    assert ("bdi", "<b>sam") in rendered.texts
    assert "regret" not in dom
