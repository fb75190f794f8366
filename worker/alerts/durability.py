"""What a Redis must be like to hold alert state, judged from its answer to INFO."""

from typing import Any


def evicts(server: dict[str, Any]) -> bool:
    return bool(server.get("maxmemory")) and server.get("maxmemory_policy") != "noeviction"


def eviction_fault(server: dict[str, Any]) -> str | None:
    if not evicts(server):
        return None
    policy = server.get("maxmemory_policy")
    return (
        f"the alert state's Redis evicts keys ({policy}), which would lose alerts: "
        "use an instance with maxmemory-policy noeviction"
    )


def persistence_fault(server: dict[str, Any]) -> str | None:
    if server.get("aof_enabled"):
        return None
    return "the alert state's Redis would lose its windows in a restart: set appendonly yes"
