"""What barbwatch is measured against: stock all-MiniLM-L6-v2, from text to a score for each token.

The peers read no records, choose no targets and write nothing.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tokenizers import Tokenizer

from barbwatch.pipeline.engines.cpu_quota import usable_cores

Run = Callable[[list[str]], object]

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_INPUTS = ["input_ids", "attention_mask"]
_TOKENIZER, _ONNX, _OPENVINO = "tokenizer.json", "int8.onnx", "int8.xml"
# Tokens in a batch. OpenVINO's is the fastest of 256, 512 and 1,024.
_ONNX_TOKENS, _OPENVINO_TOKENS, _GPU_TOKENS = 512, 1024, 32_768


def prepare(folder: Path, texts: list[str]) -> None:
    """Write the two int8 models. The static one is calibrated on these texts."""
    from barbwatch.pipeline.engines.quiet_openvino import openvino  # isort: skip
    import nncf
    import torch
    from onnxruntime.quantization import quantize_dynamic

    nncf.set_log_level(logging.ERROR)
    model, tokenizer = _stock()
    tokenizer.save(str(folder / _TOKENIZER))
    batches = list(_sorted_batches(tokenizer, texts, _OPENVINO_TOKENS))
    sizes = {0: "rows", 1: "width"}
    torch.onnx.export(
        model,
        tuple(map(torch.from_numpy, batches[0].values())),
        folder / "float.onnx",
        input_names=_INPUTS,
        dynamic_axes=dict.fromkeys(_INPUTS, sizes),
        dynamo=False,
    )
    quantize_dynamic(folder / "float.onnx", folder / _ONNX)
    graph = nncf.quantize(
        openvino.convert_model(folder / "float.onnx"),
        nncf.Dataset(batches),
        subset_size=len(batches),
        model_type=nncf.ModelType.TRANSFORMER,
    )
    openvino.save_model(graph, folder / _OPENVINO, compress_to_fp16=False)


def transformers_pipeline(_: Path) -> Run:
    import transformers

    transformers.logging.set_verbosity_error()
    return transformers.pipeline("token-classification", ENCODER, batch_size=32, device="cpu")


def onnx_runtime(folder: Path) -> Run:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = usable_cores()
    session = onnxruntime.InferenceSession(folder / _ONNX, options)
    tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
    return lambda texts: [
        session.run(None, batch) for batch in _sorted_batches(tokenizer, texts, _ONNX_TOKENS)
    ]


def openvino_static(folder: Path) -> Run:
    """A stream for each core, and the options that barbwatch's own engine gains by."""
    from barbwatch.pipeline.engines.int8 import compile_options
    from barbwatch.pipeline.engines.quiet_openvino import openvino

    cores = usable_cores()
    graph = openvino.Core().compile_model(folder / _OPENVINO, "CPU", compile_options(cores))
    requests = openvino.AsyncInferQueue(graph, 2 * cores)
    requests.set_callback(lambda done, scores: scores.append(done.get_output_tensor().data.copy()))
    tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))

    def run(texts: list[str]) -> object:
        scores: list[np.ndarray] = []
        for batch in _sorted_batches(tokenizer, texts, _OPENVINO_TOKENS):
            requests.start_async(batch, scores)
        requests.wait_all()
        return scores

    return run


def transformers_half(_: Path) -> Run:
    import torch

    model, tokenizer = _stock()
    model.to("cuda", torch.float16)

    @torch.inference_mode()
    def run(texts: list[str]) -> object:
        batches = _sorted_batches(tokenizer, texts, _GPU_TOKENS)
        scores = [model(*(torch.from_numpy(x).cuda() for x in each.values())) for each in batches]
        return [each.logits.cpu() for each in scores]

    return run


def _stock() -> tuple[Any, Tokenizer]:
    import transformers

    transformers.logging.set_verbosity_error()
    model = transformers.AutoModelForTokenClassification.from_pretrained(ENCODER).eval()
    tokenizer = transformers.AutoTokenizer.from_pretrained(ENCODER).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(512)
    return model, tokenizer


def _sorted_batches(
    tokenizer: Tokenizer, texts: Sequence[str], tokens: int
) -> Iterator[dict[str, np.ndarray]]:
    """All of the texts are sorted at once, which leaves next to no padding."""
    rows = sorted((each.ids for each in tokenizer.encode_batch_fast(texts)), key=len, reverse=True)
    first = 0
    while first < len(rows):
        width = len(rows[first])
        batch = rows[first : first + max(1, tokens // width)]
        ids = np.array([row + [0] * (width - len(row)) for row in batch])
        yield dict(zip(_INPUTS, (ids, (ids != 0).astype(np.int64)), strict=True))
        first += len(batch)
