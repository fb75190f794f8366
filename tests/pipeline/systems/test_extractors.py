"""The batched extractors equal their definitions, which take one candidate word at a time."""

import pytest
import torch
from torch import nn

from barbwatch.pipeline.systems.extractors import RecurrentAttention, TargetConnectedLstm
from barbwatch.pipeline.systems.neural import BothWays, padded


@pytest.fixture
def posts():
    torch.manual_seed(0)
    words, mask = padded([torch.randn(length, 6) for length in (5, 1, 3)], "cpu")
    return words, mask, [post[real] for post, real in zip(words, mask, strict=True)]


def plain_lstm(connected):
    lstm = nn.LSTM(12, 4)
    lstm.weight_ih_l0.data = torch.cat((connected.word.weight, connected.candidate.weight), dim=1)
    lstm.weight_hh_l0.data = connected.state.weight.data
    lstm.bias_ih_l0.data, lstm.bias_hh_l0.data = connected.word.bias.data, torch.zeros(16)
    return lstm


@pytest.mark.parametrize("connected", [False, True], ids=["td-lstm", "tc-lstm"])
def test_two_lstms_meet_at_each_candidate(posts, connected):
    words, mask, alone = posts
    both = BothWays(
        lambda: TargetConnectedLstm(6, 4) if connected else nn.LSTM(6, 4, batch_first=True)
    )

    def read(reader, side):
        if connected:
            reader, side = plain_lstm(reader), torch.cat((side, side[-1].expand_as(side)), dim=1)
        return reader(side)[0][-1]

    expected = [
        torch.cat((read(both.rightwards, post[: k + 1]), read(both.leftwards, post[k:].flip(0))))
        for post in alone
        for k in range(len(post))
    ]
    torch.testing.assert_close(both(words, mask)[mask], torch.stack(expected))


def test_ram_reads_a_memory_weighted_for_each_candidate(posts):
    words, mask, alone = posts
    ram, expected = RecurrentAttention(6, 4), []
    for post in alone:
        states = ram.memory(post[None], torch.ones(1, len(post), dtype=torch.bool))[0]
        for k, word in enumerate(post):
            offset = (torch.arange(len(post))[:, None] - k) / len(post)
            memory = torch.cat((states * (1 - offset.abs()), offset), dim=1)
            episode = ram.candidate(word).tanh()
            for _ in range(3):
                episode = ram.hop((memory @ ram.query(episode)).softmax(0) @ memory, episode)
            expected.append(episode)
    torch.testing.assert_close(ram(words, mask)[mask], torch.stack(expected))
