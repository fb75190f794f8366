import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import GPT2Config, GPT2Model, PreTrainedTokenizerFast

from barbwatch.pipeline.errors import BadFile
from barbwatch.pipeline.systems.cleaning import clean
from barbwatch.pipeline.systems.linguistic import chosen_features
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.specs import CATEGORIES, Embedding, Linguistic
from barbwatch.pipeline.systems.vector_file import read_vectors


def test_cleaning():
    text = "@ana ¡Qué bueeeno!!! 1.500 € a la acción #ironía https://t.co/x1"
    assert clean(text) == "¡Qué bueno!!! 0 € a la acción"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "oh suuuure, I dont hate my stupid boss lol. Boom, of course! #win"),
        ("es", "claaaaro, yo tambien odio a mi jefe idiota jaja. ¡Pum, por supuesto! #gana"),
    ],
)
def test_each_category_finds_something_in_both_languages(language, text):
    for category in CATEGORIES:
        spec = Linguistic(language=language, categories=(category,))
        found, nothing = Runtime("cpu").linguistic(spec, [text, "Xyz."])
        assert len(found) == len(chosen_features(spec))
        assert (found > nothing).any(), category


def test_a_list_counts_whole_words_as_a_share():
    spec = Linguistic(language="en")
    found = dict(
        zip(
            chosen_features(spec),
            Runtime("cpu").linguistic(spec, ["Cats scatter, Idiots!"])[0].tolist(),
            strict=True,
        )
    )
    assert found["lexical.animals"] == found["register.insults"] == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    "content",
    [
        "the 1 2\n. . . 3 4\nlate 5 6\n",
        "3 2\r\nthe 1.0 2e0 \r\n\r\n. . . 3 4 \r\nlate 5 6 \r\n",
        "\ufeffthe\t1\t2\nthe\t7\t7\n. . .\t3\t4",
    ],
    ids=["glove", "fasttext", "tabs"],
)
def test_vector_files(tmp_path, content):
    (tmp_path / "v.txt").write_bytes(content.encode())
    read = {word: each.tolist() for word, each in read_vectors(tmp_path / "v.txt", 2).items()}
    assert read == {"the": [1, 2], ". . .": [3, 4]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"a 1 2\nb 1\n", "line 2"),
        (b"a 1 2\nb 1 2 3\n", "line 2"),
        (b"a 1 nan\n", "line 1"),
        (b"a,1,2\n", "line 1"),
        (b"\xba\x16O/\x0c", "not UTF-8"),
        (b"", "no word vectors"),
    ],
)
def test_a_bad_vector_file_is_refused(tmp_path, content, cause):
    (tmp_path / "v.txt").write_bytes(content)
    with pytest.raises(BadFile, match=cause):
        read_vectors(tmp_path / "v.txt", 10)


def test_a_word_is_found_in_lower_case_and_an_unknown_one_is_zero(tmp_path):
    (tmp_path / "v.txt").write_text("cat 1 2\nUS 3 4\nus 5 6\n")
    [words] = Runtime("cpu").words(Embedding(vectors=str(tmp_path / "v.txt")), ["Cat US yak"])
    assert words.tolist() == [[1, 2], [3, 4], [0, 0]]


def test_a_decoder_without_special_tokens_embeds_posts_longer_than_its_window(tmp_path):
    letters = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({letter: n for n, letter in enumerate(letters)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(tmp_path)
    torch.manual_seed(0)
    config = GPT2Config(vocab_size=256, n_positions=512, n_embd=8, n_layer=1, n_head=1)
    GPT2Model(config).save_pretrained(tmp_path)
    texts = ["lovely day", "lovely day " * 100]
    short, long = Runtime("cpu").words(Embedding(encoder=str(tmp_path)), texts)
    assert (short.shape, long.shape) == ((2, 8), (200, 8))
    torch.testing.assert_close(long[:2], short, atol=0.05, rtol=0)  # it reads left to right
