"""The local danger check: the first thing done with every message."""

from routing.triage.danger.harm import FoundHarm, find_harm
from routing.triage.danger.retelling import retold
from routing.triage.danger.scoring import score_passages
from routing.triage.local.classifier import Classifier
from routing.triage.local.features import grams_of, plain
from routing.triage.local.passages import Passages, read_passages
from routing.triage.local.training_sets import DANGERS


def check_danger(classifier: Classifier, text: str, passages: Passages, language: str) -> FoundHarm:
    """`passages` are those of `text`."""
    found = _read(classifier, passages, language)
    if not found.level.is_danger and (plainer := retold(text)):
        return max(found, _read(classifier, read_passages(plainer), language), key=lambda read: read.risk)
    return found


def guess_danger(classifier: Classifier, text: str) -> float:
    """From spelling alone, so it is good only for choosing what to check first."""
    return float(classifier.spelling_scores(grams_of(plain(text)))[: len(DANGERS)].sum())


def _read(classifier: Classifier, passages: Passages, language: str) -> FoundHarm:
    return find_harm(score_passages(classifier, passages, language), passages)
