"""The options of `barbwatch-train`, and the work behind each of its commands."""
