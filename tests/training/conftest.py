import string
import sys

import numpy as np
import pytest
import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors
from transformers import BertConfig, BertModel, PreTrainedTokenizerFast

from barbwatch.training import cli
from tests.training.support import WORDS, Done, rows, write_rows


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """A folder with corpora, a tiny encoder and a file of word vectors."""
    folder = tmp_path_factory.mktemp("home")
    write_rows(folder / "corpora/target/reddit.jsonl", rows())
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *WORDS, *string.punctuation]
    pieces += [mark + letter for letter in string.ascii_lowercase for mark in ("", "##")]
    tokenizer = Tokenizer(models.WordPiece({each: n for n, each in enumerate(pieces)}))
    tokenizer.normalizer = normalizers.BertNormalizer()
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder / "encoder")
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    config = BertConfig(vocab_size=len(pieces), num_hidden_layers=2, **sizes)
    BertModel(config).save_pretrained(folder / "encoder")
    vectors = np.random.default_rng(0).normal(size=(len(WORDS), 24)).round(3)
    lines = (" ".join([word, *map(str, row)]) for word, row in zip(WORDS, vectors, strict=True))
    (folder / "glove.txt").write_text("\n".join(lines))
    return folder


@pytest.fixture
def command(home, monkeypatch, capsys):
    """Runs `barbwatch-train` in that folder, without paying for its imports each time."""
    monkeypatch.chdir(home)
    threads = torch.get_num_threads()
    # Such small tensors only lose by a second thread, and badly on a busy machine.
    monkeypatch.setattr("barbwatch.training.commands.setup.usable_cores", lambda: 1)

    def run(line, *more):
        monkeypatch.setattr(sys, "argv", ["barbwatch-train", *line.split(), *map(str, more)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return Done(ended.value.code, *capsys.readouterr())

    yield run
    torch.set_num_threads(threads)
