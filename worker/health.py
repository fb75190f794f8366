"""Serves /metrics, /healthz and /readyz."""

import socket
import threading
import time
from collections.abc import Callable
from http.server import ThreadingHTTPServer

from prometheus_client import CollectorRegistry, MetricsHandler

from barbwatch.worker.settings import BadSettings


class Health:
    """Alive means that the loop turns. Ready means that it also has all it needs to work."""

    def __init__(self, stall_seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._stall_seconds = stall_seconds
        self._clock = clock
        self._turned_at = clock()
        self._failure: str | None = None
        self._waiting_for = frozenset({"kafka"})

    def loop_turned(self) -> None:
        self._turned_at = self._clock()

    def fail(self, why: str) -> None:
        self._failure = why

    def set_waiting(self, service: str, waiting: bool) -> None:
        self._waiting_for = (self._waiting_for - {service}) | ({service} if waiting else set())

    def why_not_alive(self) -> str | None:
        stuck = self._clock() - self._turned_at
        if not self._failure and stuck > self._stall_seconds:
            return f"the loop has been stuck for {stuck:.0f} s"
        return self._failure

    def why_not_ready(self) -> str | None:
        waiting = " and ".join(sorted(self._waiting_for))
        return self.why_not_alive() or (f"waiting for {waiting}" if waiting else None)


def serve(host: str, port: int, registry: CollectorRegistry, health: Health) -> ThreadingHTTPServer:
    """Serve from a background thread."""
    checks = {"/healthz": health.why_not_alive, "/readyz": health.why_not_ready}

    class Handler(MetricsHandler):
        timeout = 10

        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            if path == "/metrics":
                super().do_GET()
            elif path in checks:
                problem = checks[path]()
                self.send_response(503 if problem else 200)
                self.send_header("Content-Type", "text/plain")
                self.end_headers()
                self.wfile.write(f"{problem or 'ok'}\n".encode())
            else:
                self.send_error(404)

    class Server(ThreadingHTTPServer):
        address_family = socket.AF_INET6 if ":" in host else socket.AF_INET

    Handler.registry = registry
    try:
        server = Server((host, port), Handler)
    except OSError as error:
        raise BadSettings(
            f"cannot serve metrics on {host}:{port} ({error.strerror}): choose another port, "
            "or 0 for a free one"
        ) from None
    threading.Thread(target=server.serve_forever, name="metrics", daemon=True).start()
    return server
