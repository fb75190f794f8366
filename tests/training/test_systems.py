"""Every kind of model learns a small task, and survives saving and serving."""

import json
import shutil

import pytest

import barbwatch
from barbwatch.pipeline.errors import BadBundle

TASKS = {
    "spans": 'kind = "spans"',
    "pet": 'kind = "binary", label = "pet", signal = "satire"',
    "echo": 'kind = "binary", label = "echo", signal = "sarcasm"',
    "groups": 'kind = "multi-label", label = "groups", groups = ["cat", "dog"]',
    "degree": 'kind = "regression", label = "degree", signal = "prejudice", scale = [1, 5]',
}
GLOVE = '{ vectors = "glove.txt" }'
BOTH = '{ vectors = "glove.txt", encoder = "encoder" }'
TABLE = '{ encoder = "encoder", layers = 0, clean = true }'
FIT = "fit = { epochs = 6, patience = 2, learning_rate = 2e-2 }"
TUNE = (
    'kind = "transformer", encoder = "encoder", '
    "fit = { epochs = 10, learning_rate = 5e-3, head_learning_rate = 2e-2 }"
)
GATE = (
    f'kind = "classical", embedding = {GLOVE}, trees = 10, '
    'classifiers = ["forest", "svm", "logistic"]'
)
SVM = 'kind = "classical", ngrams = ["words", "characters"], classifiers = ["linear-svm"]'
MEAN = f'kind = "network", mean = {GLOVE}, dense = [16], {FIT}'


def extractor(kind, embedding=GLOVE):
    return f'kind = "{kind}", embedding = {embedding}, hidden = 8, dense = 16, {FIT}'


def layer(branch, name):
    settings = f'layer = "{name}", embedding = {GLOVE}, size = 16'
    return f'kind = "network", {branch} = {{ {settings} }}, {FIT}'


def vote(rule, first, second):
    return f'kind = "vote", rule = "{rule}", members = {{ a = {{ {first} }}, b = {{ {second} }} }}'


SYSTEMS = {
    "naive-bayes": ("spans", 'kind = "naive-bayes"'),
    **{kind: ("spans", extractor(kind)) for kind in ("td-lstm", "tc-lstm", "ram")},
    "two-phase": (
        "spans",
        f'kind = "two-phase", gate = {{ {GATE}, voting = "hard", balance = "smote" }}, '
        f"extractor = {{ {extractor('tc-lstm', BOTH)} }}",
    ),
    "vote on spans": ("spans", vote("weighted-mean", extractor("ram"), 'kind = "naive-bayes"')),
    "soft gate": ("pet", f'{GATE}, voting = "soft", balance = "weights"'),
    "svm": ("echo", f'{SVM}, reads = "both", linguistic.language = "en"'),
    "plain lstm": ("pet", layer("sentences", "plain")),
    **{f"{name} lstm": ("echo", layer("sentences", name)) for name in ("conditional", "attention")},
    "transformer": ("pet", f"{TUNE}, layers = 1"),
    **{reads: ("echo", f'{TUNE}, reads = "{reads}"') for reads in ("context", "both")},
    **{name: ("pet", layer("words", name)) for name in ("cnn", "bilstm", "bigru")},
    "mean": ("pet", f'kind = "network", mean = {TABLE}, {FIT}'),
    "linguistic": ("pet", f'kind = "network", linguistic.language = "en", dense = [16], {FIT}'),
    "joined": ("pet", f'{MEAN}, linguistic.language = "es", tuned = {{ {TUNE} }}'),
    **{rule: ("pet", vote(rule, MEAN, SVM)) for rule in ("highest", "weighted-mode", "soft")},
    "groups": ("groups", vote("weighted-mean", TUNE, MEAN)),
    "degree": ("degree", vote("weighted-mean", TUNE, MEAN)),
}
POSTS = [
    {"text": "oh nice cat again", "reply_to": {"text": "well rain. fine today"}},
    {"text": "so top noon today", "reply_to": {"text": "well dog. fine today"}},
    {"text": "🙄 …"},
    {"text": "cat \ud83d unheard-of " * 200},
]


def write_recipe(path, task, model):
    path.write_text(
        f'languages = ["en"]\ndata.corpora = ["target/reddit"]\n'
        f"task = {{ {TASKS[task]} }}\nmodel = {{ {model} }}\n"
    )
    return path


@pytest.fixture
def trained(command, tmp_path):
    def train(name):
        recipe = write_recipe(tmp_path / f"{name}.toml", *SYSTEMS[name])
        done = command("train --corpora corpora", recipe, "--out", tmp_path / name)
        assert done.status == 0, done.err
        return done, tmp_path / name

    return train


@pytest.mark.parametrize("name", SYSTEMS)
def test_it_learns_and_is_served(trained, tmp_path, monkeypatch, name):
    done, bundle = trained(name)
    task = SYSTEMS[name][0]
    if task == "degree":
        assert done.score("RMSE") < 0.5  # the mean scores 1.66
    else:
        assert done.score({"spans": "Dice", "groups": "macro-F1"}.get(task, "F1")) > 0.95

    monkeypatch.chdir(tmp_path)  # away from the encoder and the vectors that trained it
    annotator = barbwatch.load(bundle, device="cpu", threads=1)
    cat, noon, wordless, long = annotator.annotate(POSTS)
    assert (wordless["reason"], long["status"]) == ("no_words", "ok")
    assert annotator.annotate(POSTS[:1])[0]["signals"] == cat["signals"]
    if task == "spans":
        assert [(each["text"], each["start"]) for each in cat["targets"]] == [("cat", 8)]
        assert noon["location"] == "OUTSIDE"
    elif task == "groups":
        assert cat["signals"]["groups"]["cat"] > 0.5 > cat["signals"]["groups"]["dog"]
    else:
        signal = {"pet": "satire", "echo": "sarcasm", "degree": "prejudice"}[task]
        high, low = (noon, cat) if task == "echo" else (cat, noon)
        assert high["signals"][signal] > 0.5 > low["signals"][signal]
        assert (cat["status"], cat["location"], cat["outside"]) == ("ok", None, None)


def test_signal_bundles_run_beside_the_default(trained, annotator):
    satire, sarcasm = trained("mean")[1], trained("svm")[1]
    manifest = json.loads((satire / "manifest.json").read_text())
    (satire / "manifest.json").write_text(json.dumps(manifest | {"languages": ["es"]}))
    posts = [POSTS[1], POSTS[1] | {"lang": "en-GB"}]
    [alone] = annotator.annotate(posts[:1])
    both, english = barbwatch.load(signal_models=f"{satire}, {sarcasm}", device="cpu").annotate(
        posts
    )
    own = {name: alone["signals"].pop(name) for name in ("satire", "sarcasm")}
    assert english["signals"].pop("satire") == own["satire"] != both["signals"]["satire"]
    assert both["signals"].pop("satire") < 0.5
    assert english["signals"] == both["signals"]
    assert own["sarcasm"] != both["signals"].pop("sarcasm") > 0.5
    assert both["model"].startswith(alone["model"] + "+mean@")
    assert both | {"model": alone["model"]} == alone


def test_a_bundle_without_signals_cannot_run_beside(trained):
    with pytest.raises(BadBundle, match="gives no signals"):
        barbwatch.load(signal_models=str(trained("naive-bayes")[1]), device="cpu")


def test_a_damaged_part_is_named(trained):
    _, bundle = trained("mean")
    shutil.copy(bundle / "manifest.json", bundle / "parts/weights.safetensors")
    with pytest.raises(BadBundle, match=r"weights\.safetensors does not match"):
        barbwatch.load(bundle)


def test_the_served_bundle_scores_as_it_did_in_training(trained, command):
    done, bundle = trained("degree")
    again = command("evaluate --corpora corpora --model", bundle)
    assert again.score("RMSE") == pytest.approx(done.score("RMSE"), abs=0.02)
    assert done.out.strip() in (bundle / "README.md").read_text()


def test_the_worker_runs_a_system_with_a_signal_beside_it(trained, stack, outsider):
    worker = stack.worker(model=trained("two-phase")[1], signal_models=trained("svm")[1])
    outsider.send_all(stack.posts, [POSTS[0] | {"id": 1}])
    outsider.wait_for_commit(stack.posts, stack.settings["group"])
    [annotation] = outsider.values(stack.annotations)
    assert [target["text"] for target in annotation["targets"]] == ["cat"]
    assert annotation["signals"]["sarcasm"] < 0.5
    assert worker.metric("model_info", engine="torch-float32") == 1
