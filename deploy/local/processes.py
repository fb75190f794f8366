"""A child process that logs to a file, and that can be frozen, killed and started again."""

import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self, TypeVar

Result = TypeVar("Result")
LOOPBACK = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as server:
        return int(server.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex((LOOPBACK, port)) == 0


def wait_for(found: Callable[[], Result | None], what: str, seconds: float = 90) -> Result:
    """The first true result."""
    deadline = time.monotonic() + seconds
    while not (result := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds:.0f} s for {what}")
        time.sleep(0.05)
    return result


class Process:
    def __init__(
        self, command: Sequence[str], log: Path, environment: Mapping[str, str] | None = None
    ) -> None:
        self.command = list(command)
        self.log = log
        self._environment = environment

    def launch(self) -> Self:
        with self.log.open("ab") as log:
            self.child = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=self._environment,
            )
        return self

    def is_ready(self) -> bool:
        return True

    def wait_until_ready(self) -> Self:
        def ready() -> bool:
            if self.child.poll() is not None:
                raise ChildProcessError(f"{self.log.stem} ended:\n{self.log.read_text()[-3000:]}")
            return self.is_ready()

        wait_for(ready, f"{self.log.stem} to start")
        return self

    def start(self) -> Self:
        return self.launch().wait_until_ready()

    def freeze(self) -> None:
        self.child.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self.child.send_signal(signal.SIGCONT)

    def stop(self) -> int:
        """SIGTERM, and the exit status."""
        self.child.terminate()
        return self.child.wait(90)

    def kill(self) -> None:
        self.child.kill()
        self.child.wait()

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            if hasattr(self, "child"):
                self.kill()
            raise

    def __exit__(self, *_: object) -> None:
        self.kill()
