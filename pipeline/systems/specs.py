"""A system's description: the `[model]` of a recipe, which its bundle's manifest keeps."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

Category = Literal[
    "correction",
    "phonetics",
    "morphosyntax",
    "semantics",
    "pragmatics",
    "stylometry",
    "lexical",
    "psycholinguistic",
    "register",
    "social",
]
CATEGORIES: tuple[Category, ...] = get_args(Category)
Reads = Literal["reply", "context", "both"]
Rule = Literal["hard", "soft", "highest", "weighted-mode", "weighted-mean"]
Classifier = Literal["forest", "svm", "linear-svm", "logistic"]
Dropout = Annotated[float, Field(ge=0, lt=1)]


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Embedding(Spec):
    """Frozen vectors for words. Given both sources, a word's two vectors are joined."""

    encoder: str | None = None
    """Any Hugging Face encoder, by its id or folder."""
    layers: NonNegativeInt | None = None
    """How many of its layers to run. With 0, a word has the same vector in every post."""
    vectors: str | None = None
    """A text file of GloVe, fastText or word2vec vectors."""
    vocabulary: PositiveInt = 200_000
    """How many of that file's words to keep."""
    clean: bool = False

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        if not (self.encoder or self.vectors):
            raise ValueError("give an encoder, a file of vectors, or both")
        return self


class Linguistic(Spec):
    language: Literal["en", "es"]
    categories: tuple[Category, ...] = Field(CATEGORIES, min_length=1)
    keep: float = Field(0.75, gt=0, le=1)
    """The share of the features that a network keeps, by information gain."""


class Range(Spec):
    """Searched on a logarithmic scale; in whole numbers, if both ends are."""

    low: PositiveInt | PositiveFloat
    high: PositiveInt | PositiveFloat

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if self.low > self.high:
            raise ValueError("low is above high")
        return self


class Search(Spec):
    method: Literal["bayes", "grid"]
    space: dict[str, Annotated[list[Any], Field(min_length=1)] | Range] = Field(min_length=1)
    """The values to try for each dotted key of the model."""
    trials: PositiveInt = 100
    seconds: PositiveFloat | None = None
    """No trial starts once this much CPU time is spent."""

    @model_validator(mode="after")
    def _countable(self) -> Self:
        if self.method == "grid" and any(isinstance(each, Range) for each in self.space.values()):
            raise ValueError("a grid takes lists of values, not ranges")
        return self


class Descent(Spec):
    epochs: PositiveInt = 20
    patience: PositiveInt = 3
    """Stop after this many epochs without a better validation score. The best epoch is kept."""
    learning_rate: PositiveFloat = 1e-3
    head_learning_rate: PositiveFloat = 1e-3
    """For what is new on top of a pretrained encoder."""
    batch_size: PositiveInt = 32
    optimiser: Literal["adamw", "adafactor"] = "adamw"
    positive_weight: PositiveFloat = 1
    """How much more a yes counts in the loss than a no."""


class _Model(Spec):
    search: Search | None = None


class Classical(_Model):
    """scikit-learn classifiers that vote on one table of features."""

    kind: Literal["classical"]
    embedding: Embedding | None = None
    ngrams: tuple[Literal["words", "characters"], ...] = ()
    linguistic: Linguistic | None = None
    reads: Reads = "reply"
    clean: bool = False
    classifiers: tuple[Classifier, ...] = Field(min_length=1)
    voting: Literal["hard", "soft"] = "soft"
    balance: Literal["smote", "weights", "none"] = "none"
    svm_c: PositiveFloat = 1
    logistic_c: PositiveFloat = 1
    trees: PositiveInt = 100
    leaf_size: PositiveInt = 1

    @model_validator(mode="after")
    def _has_features(self) -> Self:
        if not (self.embedding or self.ngrams or self.linguistic):
            raise ValueError("give an embedding, ngrams or linguistic features")
        return self


class WordBayes(_Model):
    kind: Literal["naive-bayes"]
    smoothing: PositiveFloat = 1


class Extractor(_Model):
    kind: Literal["td-lstm", "tc-lstm", "ram"]
    embedding: Embedding
    hidden: PositiveInt = 150
    dense: PositiveInt = 128
    dropout: Dropout = 0.2
    fit: Descent = Descent()

    @model_validator(mode="after")
    def _keeps_every_word(self) -> Self:
        if self.embedding.clean:
            raise ValueError("an extractor scores the post's own words, so it cannot clean them")
        return self


class Transformer(_Model):
    kind: Literal["transformer"]
    encoder: str
    layers: PositiveInt | None = None
    frozen_layers: NonNegativeInt = 0
    """The lowest layers that do not learn. The token table never does."""
    reads: Reads = "reply"
    max_tokens: int = Field(128, ge=8, le=512)
    clean: bool = False
    fit: Descent = Descent(epochs=3, learning_rate=5e-5)


class WordLayer(Spec):
    layer: Literal["cnn", "bilstm", "bigru"]
    embedding: Embedding
    size: PositiveInt = 64


class SentenceLayer(Spec):
    layer: Literal["plain", "conditional", "attention"]
    embedding: Embedding
    size: PositiveInt = 128


class Network(_Model):
    """Any of five sets of features, joined under dense layers."""

    kind: Literal["network"]
    linguistic: Linguistic | None = None
    mean: Embedding | None = None
    words: WordLayer | None = None
    sentences: SentenceLayer | None = None
    tuned: Transformer | None = None
    """Fine-tuned first, then frozen for its embedding of the post."""
    dense: tuple[PositiveInt, ...] = ()
    dropout: Dropout = 0.2
    fit: Descent = Descent()

    @model_validator(mode="after")
    def _has_features(self) -> Self:
        if not (self.linguistic or self.mean or self.words or self.sentences or self.tuned):
            raise ValueError("give linguistic, mean, words, sentences or tuned")
        return self


class Vote(_Model):
    kind: Literal["vote"]
    members: "dict[str, Model]" = Field(min_length=1, max_length=12)
    rule: Rule
    subsets: bool = False
    """Keep the subset of the members that scores best on the validation rows."""
    weights: tuple[float, ...] = ()
    """Set by training."""


class TwoPhase(_Model):
    kind: Literal["two-phase"]
    gate: "Model"
    extractor: "Model"


Model = Annotated[
    Classical | WordBayes | Extractor | Transformer | Network | Vote | TwoPhase,
    Field(discriminator="kind"),
]
Vote.model_rebuild()
TwoPhase.model_rebuild()
