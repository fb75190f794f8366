from barbwatch.worker.metrics import WorkerMetrics
from tests.support import GENIUS


def test_scores_are_counted_in_tenths_and_a_missing_signal_is_not(annotator):
    annotation, wordless = annotator.annotate([GENIUS, ""])
    scored = [
        annotation | {"inside_score": score, "signals": {"hurt": 1 - score, "groups": {}}}
        for score in (0.0, 0.099, 0.5, 1.0)
    ]
    metrics = WorkerMetrics()
    metrics.count_batch([*scored, wordless], [])
    [family] = [each for each in metrics.registry.collect() if each.name == "barbwatch_scores"]
    assert {tuple(each.labels.values()): each.value for each in family.samples if each.value} == {
        ("inside", "0.0"): 2,
        ("inside", "0.5"): 1,
        ("inside", "0.9"): 1,
        ("hurt", "0.0"): 1,
        ("hurt", "0.5"): 1,
        ("hurt", "0.9"): 2,
    }
