import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from barbwatch.pipeline import words
from barbwatch.pipeline.batching import COARSE_WIDTHS, FINE_WIDTHS, Shapes
from barbwatch.pipeline.windows import NO_PIECE, OVERLAP_WORDS, WindowMaker

any_text = st.text(st.characters(exclude_categories=()))


@pytest.fixture(scope="module", params=[False, True], ids=["pieces", "whole words"])
def make_windows(request, bundle):
    return WindowMaker(bundle.tokenizer(), request.param)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("you're SO smart!!!", ["you're", "SO", "smart", "!!!"]),
        ("@sam.bsky.social, u/kim_1.", ["@sam.bsky.social", ",", "u/kim_1", "."]),
        ("@sam@example.org hi", ["@sam@example.org", "hi"]),
        ("a@b", ["a", "@", "b"]),
        ("see https://example.org/@x now", ["see", "https://example.org/@x", "now"]),
        ("cafe\u0301 idi\u200bot\0x\u202e", ["cafe\u0301", "idi\u200bot", "x"]),
        ("👩🏽‍🔬a\ud83d", ["👩🏽‍🔬", "a"]),
    ],
)
def test_words(text, expected):
    assert words.split(text)[1::2] == expected


def test_no_handle_link_or_disguise_reaches_the_model():
    spellings = [
        "@Sam_1",
        "u/kim",
        "https://example.org",
        "idi\u200bot",
        "ｌｏｌ",
        "soooooo",
        "it’s",
    ]
    expected = ["@user", "@user", "url", "idiot", "lol", "sooo", "it's"]
    assert list(map(words.normalise, spellings)) == expected


@given(st.lists(any_text, min_size=1, max_size=4), st.integers(1, 30))
def test_every_word_is_owned_once_at_its_own_place(make_windows, texts, repeats):
    texts = [f"{text} " * repeats for text in texts]
    windows = make_windows(texts)
    owners = np.repeat(np.repeat(range(len(texts)), windows.windows_per_post), windows.word_count)
    found = [texts[post][a:b] for post, (a, b) in zip(owners, windows.word_spans, strict=True)]
    assert found == [w for text in texts for w in words.split(text)[1::2] if words.can_be_target(w)]
    assert windows.lengths.max() <= 512


def test_each_word_of_a_long_post_is_read_with_context_on_both_sides(bundle, make_windows):
    names = ["cat", "dog", "bird", "fish", "horse", "mouse", "sheep"] * 60
    windows = make_windows(["hello", " ".join(names)])
    chosen = np.arange(1, len(windows.lengths))
    rows, owned = windows.owned_words(chosen)
    positions = windows.word_position[owned]
    ids = windows.padded(chosen, windows.lengths.max())[rows, positions]
    assert list(map(bundle.tokenizer().id_to_token, ids.reshape(len(names), -1)[:, 0])) == names
    margin = OVERLAP_WORDS // 2
    assert (positions[margin:] > margin).all()
    assert ((windows.token_count[chosen][rows] - positions)[:-margin] >= margin).all()


def test_a_whole_word_is_one_position_of_its_pieces_and_its_case(bundle):
    tokenizer = bundle.tokenizer()
    windows = WindowMaker(tokenizer, whole_words=True)(["Oh WOW, I don't"])
    [row] = windows.padded(np.array([0]), 7)
    spelt = [[tokenizer.id_to_token(each) for each in word if each != NO_PIECE] for word in row]
    assert spelt == [
        ["[CLS]"],
        ["oh", "[Capital]"],
        ["wow", "[CAPITALS]"],
        [","],
        ["i", "[Capital]"],
        ["don", "'", "t"],
        ["[SEP]"],
    ]


@given(
    st.lists(st.integers(2, 40) | st.integers(2, 500), max_size=200),
    st.builds(
        Shapes, st.integers(1, 2000), st.sampled_from([FINE_WIDTHS, COARSE_WIDTHS]), st.booleans()
    ),
)
def test_batches_hold_like_lengths_within_the_budget(lengths, shapes):
    lengths = np.array(lengths, np.int64)
    batches = list(shapes.batches(lengths))
    assert sorted(index for chosen, _ in batches for index in set(chosen)) == [*range(len(lengths))]
    for chosen, width in batches:
        assert len(chosen) == 1 or len(chosen) * width <= shapes.tokens
        assert not shapes.few_sizes or len(chosen) in shapes.sizes(width)
        assert width - 32 < lengths[chosen].min() <= lengths[chosen].max() <= width <= 512
        assert {next(shapes.batches(lengths[[index]]))[1] for index in chosen} == {width}
