"""What a Redis must be like to hold alert state, judged from its answer to INFO."""

from typing import Any


def eviction_fault(server: dict[str, Any]) -> str | None:
    policy = server.get("maxmemory_policy")
    if not server.get("maxmemory") or policy == "noeviction":
        return None
    return (
        f"the alert state's Redis evicts keys ({policy}), which would lose alerts: "
        "use an instance with maxmemory-policy noeviction"
    )


def persistence_fault(server: dict[str, Any]) -> str | None:
    if server.get("aof_enabled"):
        return None
    return "the alert state's Redis would lose its windows in a restart: set appendonly yes"
