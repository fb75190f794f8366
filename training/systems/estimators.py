"""Fits the scikit-learn systems."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from imblearn.over_sampling import SMOTE, RandomOverSampler
from scipy import sparse
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVC, LinearSVC

from barbwatch.pipeline.systems.classical import ClassicalSystem, WordBayesSystem
from barbwatch.pipeline.systems.specs import Classical, Classifier
from barbwatch.training.cases import Case, posts_of, values_of
from barbwatch.training.scores import covered

_SMOTE_NEIGHBOURS = 5


def fit_classical(system: ClassicalSystem, cases: Sequence[Case], seed: int) -> None:
    blocks = system.blocks(posts_of(cases))
    system.estimators = {name: _scaler(name, block).fit(block) for name, block in blocks.items()}
    table, labels = system.table(blocks), values_of(cases)[:, 0].astype(int)
    if system.spec.balance == "smote":
        table, labels = oversampled(table, labels, seed)
    for name in system.spec.classifiers:
        system.estimators[name] = _classifier(name, system.spec, seed).fit(table, labels)


def oversampled(table: Any, labels: np.ndarray, seed: int) -> tuple[Any, np.ndarray]:
    """SMOTE draws between neighbours of the rarer class. A lone row can only be repeated."""
    neighbours = min(_SMOTE_NEIGHBOURS, int(np.bincount(labels).min()) - 1)
    sampler = SMOTE(k_neighbors=neighbours) if neighbours else RandomOverSampler()
    table, labels = sampler.set_params(random_state=seed).fit_resample(table, labels)
    return table, labels


def _scaler(name: str, block: Any) -> Any:
    if sparse.issparse(block):
        return TfidfTransformer(sublinear_tf=True)
    return MinMaxScaler(clip=True) if name.startswith("linguistic") else StandardScaler()


def _classifier(name: Classifier, spec: Classical, seed: int) -> Any:
    classifier = {
        "forest": RandomForestClassifier(spec.trees, min_samples_leaf=spec.leaf_size),
        "svm": SVC(C=spec.svm_c),
        "linear-svm": LinearSVC(C=spec.svm_c),
        "logistic": LogisticRegression(C=spec.logistic_c, max_iter=1000),
    }[name]
    weights = "balanced" if spec.balance == "weights" else None
    return classifier.set_params(class_weight=weights, random_state=seed)


def fit_word_bayes(system: WordBayesSystem, cases: Sequence[Case]) -> None:
    table, _ = system.table(posts_of(cases))
    labels = np.concatenate([covered(case.post.text, case.spans) for case in cases])
    system.estimators = {"bayes": MultinomialNB(alpha=system.spec.smoothing).fit(table, labels)}
