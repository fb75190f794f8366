"""The encoder, run on a CPU or a GPU."""
