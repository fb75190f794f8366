# From the repository's root: docker build --file deploy/Dockerfile --target cpu --tag barbwatch .

FROM python:3.11-slim AS base
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore

FROM base AS wheel
WORKDIR /source
COPY . .
RUN pip wheel --no-deps --wheel-dir /wheel .

FROM base AS runtime
# torch looks its user up by name, so a bare number is not enough.
RUN useradd --uid 10001 --no-create-home --home-dir /tmp barbwatch
# Probes and Prometheus come from outside the container, where loopback is out of reach.
ENV BARBWATCH_METRICS_HOST=0.0.0.0
# Libraries keep their caches here, the one place that has to be writable.
ENV HOME=/tmp
EXPOSE 9464 9465
ENTRYPOINT ["barbwatch"]

FROM runtime AS cuda
# Gigabytes, with CUDA's libraries inside: a layer of its own, which a new model leaves alone.
RUN pip install torch
RUN --mount=from=wheel,source=/wheel,target=/wheel pip install "$(echo /wheel/*.whl)[cuda]"
# Fail without a GPU, where `auto` would go on slowly.
ENV BARBWATCH_DEVICE=cuda
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility
# torch would compile some kernels on first use, and there is no compiler here.
ENV TORCH_DISABLE_NATIVE_JIT=1
# A number, as Kubernetes cannot tell from a name that the user is not root.
USER 10001
RUN --network=none barbwatch annotate --device torch-cpu --text "Oh great, the model is inside"
CMD ["run"]

FROM runtime AS cpu
RUN --mount=from=wheel,source=/wheel,target=/wheel pip install /wheel/*.whl
USER 10001
RUN --network=none barbwatch annotate --text "Oh great, the model is inside"
CMD ["run"]
