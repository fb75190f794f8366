import pytest

from barbwatch.worker.formats.markup import html_to_text, unescape_once


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<a href="/@sam">@<span>sam</span></a>&#39;s', "@sam's"),
        ("<p>one<br />two<BR>three</p><p>four</p>", "one\ntwo\nthree\n\nfour"),
        ("<ul><li>one</li><li>two</li></ul>", "one\n\ntwo"),
        (
            '<a><span class="invisible">https://</span><span>a.example</span></a>',
            "https://a.example",
        ),
        ('<a title="a > b">link</a>', "link"),
        ("&lt;b&gt; &amp;lt; &#x1F644;", "<b> &lt; 🙄"),
        ("1 < 2 > 0 <3", "1 < 2 > 0 <3"),
    ],
)
def test_html_to_text(markup, text):
    assert html_to_text(markup) == text


def test_a_huge_character_number_stays_as_it_is():
    markup = "&#" + "9" * 5000 + ";"
    assert html_to_text(markup) == markup


def test_only_the_platforms_escapes_are_undone():
    assert (
        unescape_once("&amp;lt; &amp;amp; &lt;3 &copy; ?a&not=1") == "&lt; &amp; <3 &copy; ?a&not=1"
    )
