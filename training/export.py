"""Writes a trained network as a bundle, with the CPU engine's graph calibrated on real posts."""

import hashlib
import logging
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save as save_arrays
from torch import Tensor, nn

from barbwatch.pipeline import bundle
from barbwatch.pipeline.batching import by_length
from barbwatch.pipeline.engines.int8 import graph_inputs
from barbwatch.pipeline.engines.quiet_openvino import openvino
from barbwatch.pipeline.network import TOKEN_TABLE, Network, to_int8
from barbwatch.pipeline.windows import Windows
from barbwatch.training.learner import Learner
from barbwatch.training.recipe import Recipe

_CALIBRATION_POSTS = 600


def export(learner: Learner, recipe: Recipe, texts: Sequence[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # Rounded first, so that the graph is traced from the very weights that torch will serve.
    network = learner.network.cpu().half().float().eval()
    weights = {name: each.numpy() for name, each in network.state_dict().items()}
    table = weights.pop(TOKEN_TABLE)
    scales = np.maximum(np.abs(table).max(axis=1, keepdims=True) / 127, np.float32(1e-12))
    tokens = {"vectors": np.round(table / scales).astype(np.int8), "scales": scales}
    halves = {name: each.astype(np.float16) for name, each in weights.items()}
    heads = {name: halves.pop(name) for name in weights if "_head." in name}
    for name, arrays in {
        bundle.TOKENS: tokens,
        bundle.ENCODER: halves,
        bundle.HEADS: heads,
    }.items():
        (folder / name).write_bytes(save_arrays(arrays))
    learner.tokenizer.save(str(folder / bundle.TOKENIZER), pretty=False)

    sample = random.Random(recipe.seed).sample(texts, min(len(texts), _CALIBRATION_POSTS))
    graph = _int8_graph(network, tokens, learner.make_windows(sample))
    openvino.save_model(graph, folder / bundle.INT8_GRAPH, compress_to_fp16=False)

    config = network.transformer.config.to_diff_dict()
    manifest = bundle.Manifest(
        name=recipe.name,
        languages=tuple(recipe.languages),
        held_out_folds=tuple(recipe.held_out_folds),
        outputs=recipe.outputs,
        transformer={key: value for key, value in config.items() if not key.startswith("_")},
        sha256={
            name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in bundle.FILES
        },
    )
    (folder / bundle.MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n")


class _Graph(nn.Module):
    """The encoder, on the inputs that `graph_inputs` makes."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, vectors: Tensor, scales: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        windows, tokens = self.network.encode(vectors.float() * scales, mask)
        return to_int8(windows), to_int8(tokens)


def _int8_graph(
    network: Network, tokens: dict[str, np.ndarray], windows: Windows
) -> openvino.Model:
    import nncf  # only after OpenVINO's telemetry is off

    nncf.set_log_level(logging.ERROR)
    batches = [
        graph_inputs(tokens, windows.padded(chosen, width), windows.lengths[chosen])
        for chosen, width in by_length(windows.lengths, 128)
    ]
    # Export would fix any size that is 1 in the example.
    example = graph_inputs(tokens, np.zeros((2, 3), np.int64), np.array([3, 2]))
    sizes = {0: torch.export.Dim.DYNAMIC, 1: torch.export.Dim.DYNAMIC}
    program = torch.export.export(
        _Graph(network).eval(), tuple(map(torch.from_numpy, example)), dynamic_shapes=[sizes] * 3
    )
    graph = openvino.convert_model(program, input=[[-1, -1, *each.shape[2:]] for each in example])
    return nncf.quantize(
        graph,
        nncf.Dataset(batches),
        subset_size=len(batches),
        model_type=nncf.ModelType.TRANSFORMER,
        # Attention, pooling and the projections are little of the work and much of the error.
        ignored_scope=nncf.IgnoredScope(
            types=["ScaledDotProductAttention", "Multiply", "ReduceSum"],
            names=[_last_matmul(result) for result in graph.get_results()],
            validate=False,
        ),
        # Without VNNI, x86 saturates on sums of full 8-bit products and gives other answers.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE
        ),
    )


def _last_matmul(node: openvino.Node) -> str:
    while node.get_type_name() != "MatMul":
        node = node.input_value(0).get_node()
    return str(node.get_friendly_name())
