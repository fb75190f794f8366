# Goes on top of compose.yaml. The host needs the NVIDIA Container Toolkit.
services:
  worker:
    build:
      target: cuda
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: 1
              capabilities: [gpu]
