# Copy this folder, and change what differs for you.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: barbwatch
resources:
  - ../cpu # or ../gpu
components:
  - ../../components/sasl # leave out if your brokers need no login
images:
  - {name: barbwatch, newName: registry.example.org/barbwatch, newTag: 0.2.0}
  - {name: barbwatch-cuda, newName: registry.example.org/barbwatch-cuda, newTag: 0.2.0}
labels:
  # kube-prometheus-stack ignores monitors and rules that lack the name of its Helm release.
  - pairs:
      release: kube-prometheus-stack
configMapGenerator:
  - name: barbwatch-settings
    behavior: merge
    literals:
      - BARBWATCH_BROKERS=kafka.example.org:9093
      - BARBWATCH_EXACTLY_ONCE=true
      - 'BARBWATCH_RULES={"pile_on": {"authors": 8}}'
