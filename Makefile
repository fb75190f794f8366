PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Benchmarks read real posts from here; docs/training.md gives the layout.
CORPORA ?= ../shared/corpora
SAMPLES := docs/examples/posts.jsonl
GPU_EXTRA := $(if $(shell command -v nvidia-smi),[cuda])

.PHONY: demo demo-kafka services test lint docs dashboards bench bench-gpu bench-kafka bench-alerts chaos

demo: $(VENV)/.runtime
	@$(BIN)/barbwatch annotate $(SAMPLES) --output pretty
	@$(BIN)/barbwatch annotate $(SAMPLES) | $(BIN)/barbwatch alerts replay - --output pretty

demo-kafka: $(VENV)/.runtime
	@$(BIN)/python -m deploy.local demo

services: $(VENV)/.runtime
	@$(BIN)/python -m deploy.local services

test: $(VENV)/.dev
	$(BIN)/pytest

# mypy cannot follow pyproject.toml's map of folders to packages, so it reads the installed layout.
lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@rm -rf build/typed && mkdir -p build/typed && cp -R barbwatch build/typed/
	@for package in pipeline training worker; do ln -s $(CURDIR)/$$package build/typed/barbwatch/; done
	@ln -s $(CURDIR)/benchmarks $(CURDIR)/deploy build/typed/
	cd build/typed && $(abspath $(BIN))/mypy --config-file $(CURDIR)/pyproject.toml \
		--cache-dir $(CURDIR)/.mypy_cache barbwatch benchmarks deploy

docs: $(VENV)/.dev
	$(BIN)/python -m tests.reference_pages

dashboards: $(VENV)/.dev
	$(BIN)/python -m deploy.generate

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks.speed $(CORPORA) cpu

bench-gpu: $(VENV)/.dev
	$(BIN)/python -m benchmarks.speed $(CORPORA) cuda

bench-kafka: $(VENV)/.dev
	$(BIN)/python -m benchmarks.topic_to_topic $(CORPORA)

bench-alerts: $(VENV)/.dev
	$(BIN)/python -m benchmarks.alerts $(CORPORA)

chaos: $(VENV)/.dev
	$(BIN)/python -m benchmarks.chaos

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runtime: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.$(GPU_EXTRA)'
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ $(VENV)/.runtime
