"""Files for running barbwatch, and local services for its tests and demos."""
