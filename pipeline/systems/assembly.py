"""From a spec to a system, and a system with its parts to and from a folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from barbwatch.pipeline.bundle import SYSTEM_PARTS
from barbwatch.pipeline.systems import specs
from barbwatch.pipeline.systems.classical import ClassicalSystem, WordBayesSystem
from barbwatch.pipeline.systems.extractors import ExtractorSystem
from barbwatch.pipeline.systems.joined import NetworkSystem
from barbwatch.pipeline.systems.neural import Neural
from barbwatch.pipeline.systems.runtime import Runtime
from barbwatch.pipeline.systems.task import System, Task, parts_of
from barbwatch.pipeline.systems.transformer import TransformerSystem
from barbwatch.pipeline.systems.voting import TwoPhaseSystem, VoteSystem


def assemble(
    spec: specs.Model, task: Task, runtime: Runtime, parts: Sequence[System], saved: Path | None
) -> System:
    """With the weights that are `saved` in a folder, or ready to learn."""
    system: ClassicalSystem | WordBayesSystem | ExtractorSystem | TransformerSystem | NetworkSystem
    match spec:
        case specs.Vote():
            return VoteSystem(spec, parts)
        case specs.TwoPhase():
            settled = {"gate": parts[0].spec, "extractor": parts[1].spec}
            return TwoPhaseSystem(spec.model_copy(update=settled), parts)
        case specs.Classical():
            system = ClassicalSystem(spec, runtime)
        case specs.WordBayes():
            system = WordBayesSystem(spec)
        case specs.Extractor():
            system = ExtractorSystem(spec, runtime)
        case specs.Transformer():
            system = TransformerSystem(spec, task.columns, runtime, saved)
        case specs.Network():
            system = NetworkSystem(spec, task.columns, runtime, parts)
    if saved:
        system.load(saved)
    if isinstance(system, Neural):
        system.to(runtime.device)
    return system


def save_system(system: System, runtime: Runtime, bundle: Path) -> None:
    def save(part: System, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        part.save(folder)
        for number, each in enumerate(part.parts):
            save(each, folder / str(number))

    save(system, bundle / SYSTEM_PARTS)
    runtime.save(_embeddings(system.spec), bundle)


def load_system(spec: specs.Model, task: Task, runtime: Runtime, bundle: Path) -> System:
    def load(part: specs.Model, its_task: Task, folder: Path) -> System:
        inner = enumerate(parts_of(part, its_task).values())
        parts = [load(*each, folder / str(number)) for number, each in inner]
        return assemble(part, its_task, runtime, parts, folder)

    return load(spec, task, bundle / SYSTEM_PARTS)


def _embeddings(value: object) -> Iterator[specs.Embedding]:
    if isinstance(value, specs.Embedding):
        yield value
    elif isinstance(value, specs.Spec | dict):
        for each in dict(value).values():
            yield from _embeddings(each)
