"""The published systems, as a bundle of format 2 serves them. docs/papers.md lists them.

`task` and `specs` are plain data. The rest needs the `train` extra, and is imported only for such
a bundle.
"""
