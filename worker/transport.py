"""What the loop needs from Kafka, or from a file."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from barbwatch.worker.decoder import Payload
from barbwatch.worker.processor import Outcome

Origin = TypeVar("Origin")


class Record(NamedTuple, Generic[Origin]):
    payload: Payload
    origin: Origin
    """Whatever the transport needs to answer this record."""
    default_id: str | None = None


class Rewound(Exception):
    """The input went back to its last commit: forget every record that is not yet delivered."""


class Transport(Protocol[Origin]):
    """Each method may raise `Rewound`."""

    def poll(self, seconds: float) -> Sequence[Record[Origin]] | None:
        """Wait up to this long for records. None means that the input has ended."""

    def deliver(self, origins: Sequence[Origin], outcomes: Sequence[Outcome]) -> None:
        """Publish, in the order polled. Blocks while the output is behind, pausing the input."""

    def commit(self) -> None:
        """Block until all that was delivered is safe."""
