import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barbwatch.pipeline.json_records import Limits

CLEAN = 'id,text\n1,"Oh, great"\n2,fine\n'
POSTS = [{"id": "1", "text": "Oh, great"}, {"id": "2", "text": "fine"}]


@pytest.mark.parametrize("name", ["posts", "posts.CSV", "posts.txt"])
@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r"),
        "\ufeffsep=;\r\nID;Tweet\r\n1;Oh, great\r\n;\r\n2;fine",
        "Tweet ID\tFull-Text\n1\tOh, great\n\n2\tfine\n",
        "id|text\n1|Oh, great\n2|fine\n",
        'id, text\n1, "Oh, great"\n2, fine\n',
        "Comments\nExported by kim, March\n,\n" + CLEAN,
        ',id,text,,\n0,1,"Oh, great",,\n1,2,fine\n',
        CLEAN.replace("2,", "id,text\n2,"),
    ],
)
def test_untidy_tables_read_as_the_clean_one(read, content, name):
    assert read(content, name) == POSTS


def test_a_lone_column_keeps_its_commas(read):
    texts = ["Oh, great", "a\nb", '"Nice" one', "text"]
    assert read('Text\nOh, great\n"a\nb"\n"Nice" one\ntext\n') == [{"text": t} for t in texts]


@pytest.mark.parametrize("last", ["end", '"quoted, too"', 'a 5" nail', 'nail of 5"'])
def test_an_unclosed_quote_costs_one_row(read, last):
    bad, *rest = read(f'id,text\n1,"oops\n2,fine\n3,{last}\n')
    assert bad.startswith("2: invalid_post: a quote is not closed")
    assert [row["id"] for row in rest] == ["2", "3"]


@pytest.mark.parametrize(
    "content", ['text,id\n"a,t1\nb,t2\nc",t3', 'text\tuser\n"a\tx\nb\ty\nc"\tz']
)
def test_two_stray_quotes_do_not_join_rows(read, content):
    bad, *rest = read(content)
    assert "a quote is not closed" in bad
    assert [row["text"] for row in rest] == ["b", 'c"']


def test_an_unclosed_quote_is_given_up_at_the_limit(read):
    rows = read('id,text\n1,"oops\n' + "2,fine\n" * 99, limits=Limits(max_record_bytes=50))
    assert rows[1:] == [POSTS[1]] * 99


def test_many_unclosed_quotes_are_each_one_bad_row(read):
    assert len(read("id,text\n" + 'a","b\n' * 5000)) == 5000


def test_tabs_need_no_quoting(read):
    assert read('id\ttext\n1\t"Great" job, "pal"\n') == [{"id": "1", "text": '"Great" job, "pal"'}]


def test_rows_of_the_wrong_width(read):
    wide, narrow, short = read("id,text,lang\n1,Oh, secret,en\n2\n3,fine\n")
    assert "3 columns and this row has 4" in wide
    assert "secret" not in wide
    assert "this row has 1" in narrow
    assert short == {"id": "3", "text": "fine"}


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.lists(st.text(st.sampled_from('ab é😀,;|\t"\r\n\\{\u2028')), max_size=6),
    st.sampled_from(",;\t|"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_the_csv_module_writes_comes_back(read, texts, separator, quoting):
    if separator == "\t":  # a cell with tabs on each of its lines is taken for swallowed rows
        texts = [text.replace("\t", " ") if set(text) & set("\r\n") else text for text in texts]
    posts = [{"id": str(i), "text": text, "lang": "en"} for i, text in enumerate(texts)]
    written = io.StringIO()
    writer = csv.DictWriter(written, ["id", "text", "lang"], delimiter=separator, quoting=quoting)
    writer.writeheader()
    writer.writerows(posts)
    assert read(written.getvalue()) == posts
