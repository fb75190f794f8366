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
from barbwatch.pipeline.batching import Shapes
from barbwatch.pipeline.engines.int8 import graph_inputs
from barbwatch.pipeline.engines.quiet_openvino import openvino
from barbwatch.pipeline.network import TOKEN_TABLE, Network, sum_pieces, to_int8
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
        whole_words=learner.whole_words,
        weakest_target=recipe.weakest_target,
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

    def forward(
        self, vectors: Tensor, scales: Tensor, mask: Tensor, places: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        vectors = vectors.float() * scales
        if places is not None:
            vectors = sum_pieces(places, vectors)
        windows, tokens = self.network.project(self.network.hidden_states(vectors, mask), mask)
        return to_int8(windows), to_int8(tokens)


def _int8_graph(
    network: Network, tokens: dict[str, np.ndarray], windows: Windows
) -> openvino.Model:
    import nncf  # only after OpenVINO's telemetry is off

    nncf.set_log_level(logging.ERROR)
    batches = [
        graph_inputs(tokens, windows.padded(chosen, width), windows.lengths[chosen])
        for chosen, width in Shapes(128).batches(windows.lengths)
    ]
    # Export would fix any size that is 1 in the example.
    first_twice, width = np.zeros(2, np.int64), int(windows.lengths[0])
    example = graph_inputs(tokens, windows.padded(first_twice, width), windows.lengths[first_twice])
    # A list of pieces varies in its length, and a batch in its rows and its width.
    free = [1, 1, 2, 2] if windows.tokens.ndim == 2 else [2, 2, 2]
    program = torch.export.export(
        _Graph(network).eval(),
        tuple(map(torch.from_numpy, example)),
        dynamic_shapes=[dict.fromkeys(range(count), torch.export.Dim.DYNAMIC) for count in free],
    )
    shapes = [
        [-1] * count + [*each.shape[count:]] for each, count in zip(example, free, strict=True)
    ]
    graph = openvino.convert_model(program, input=shapes)
    return nncf.quantize(
        graph,
        nncf.Dataset(batches),
        subset_size=len(batches),
        model_type=nncf.ModelType.TRANSFORMER,
        # Attention, pooling and the projections are little of the work and much of the error.
        ignored_scope=nncf.Scope(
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
