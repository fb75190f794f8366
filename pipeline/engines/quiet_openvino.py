"""OpenVINO, without its telemetry. Import it from here, and before NNCF."""

import sys

# Importing OpenVINO or NNCF reports to Google Analytics. Both use a stub instead when their
# telemetry package cannot be imported, and opting out in any other way writes to the user's home.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402

__all__ = ["openvino"]
