import pytest

from barbwatch.pipeline.errors import BadFile
from barbwatch.worker.post import Post


def test_cells_become_a_post(read):
    full, bare = read(
        "Post ID,Body,User Name,Language,Date,Time,Sarcastic,deleted,mentions,"
        "reply_to.id,Reply-To Author,reply_to_author_id,replyToText,Target Words\n"
        '42.0,hi, kim ,en,25/03/2024,3:05 PM,TRUE,no,"@sam, @lee",41,sam,7,before,you\n'
        "43,,,,,,N/A,,,,,,,\n"
    )
    assert full == {
        "id": "42",
        "text": "hi",
        "author": "kim",
        "lang": "en",
        "created_at": "2024-03-25T15:05:00",
        "time": "3:05 PM",
        "sarcastic": True,
        "deleted": False,
        "mentions": ["sam", "lee"],
        "reply_to": {"id": "41", "author": "sam", "author_id": "7", "text": "before"},
        "target_words": "you",
    }
    assert bare == {"id": "43", "text": ""}
    assert Post.model_validate(full).reply_to.author == "sam"


def test_a_threads_id_is_not_its_comments_id(read):
    assert read("post_id,comment_id,body\n1,2,hi\n") == [{"post_id": "1", "id": "2", "text": "hi"}]


def test_one_known_name_is_enough_above_a_row(read):
    assert read("comment,score\nhi,3\n") == [{"text": "hi", "score": "3"}]


def test_text_column_wins(read):
    rows = read("text,What They Said\na,b\n", text_column="what-they-said")
    assert rows == [{"text": "b", "text_1": "a"}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("id,utterance\n1,hi\n", "id, utterance.*--text-column"),
        ("Title\nfoo;bar\nhi;comment\n", "foo, bar.*--text-column"),
        ("body,comment\na,b\n", "several columns.*body, comment.*--text-column"),
        ("id,ID,text\n1,2,a\n", "two columns are named id"),
        ("1,this is what a post says\n", "does not look like a header"),
    ],
)
def test_unclear_headers(read, content, message):
    with pytest.raises(BadFile, match=message):
        read(content, "posts.csv")


@pytest.mark.parametrize(
    ("column", "cell", "message"),
    [
        ("id", "7.32823E+17", "id: '7.32823E+17' has lost digits"),
        ("reply_to_id", "7,32823E+17", "has lost digits"),
        ("sarcastic", "maybe", "sarcastic: the cell is neither true nor false"),
        ("date", "01/02/2024", "'01/02/2024' is ambiguous: it could be 2024-01-02 or 2024-02-01"),
        ("date", "words of a post", "created_at: the cell is not a date"),
    ],
)
def test_bad_cells(read, column, cell, message):
    bad, good = read(f"text;{column}\na;{cell}\nb;\n")
    assert message in bad
    assert good == {"text": "b"}


@pytest.mark.parametrize(("cell", "id_"), [("12e45", "12e45"), ("007", "007"), ('="42"', "42")])
def test_ids(read, cell, id_):
    assert read(f"id,text\n{cell},a\n")[0]["id"] == id_
