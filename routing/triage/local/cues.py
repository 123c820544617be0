"""Finds what a customer does with a message, whatever its subject: protests, corrects, takes leave."""

from routing.rulebook.schema import SignalKey
from routing.triage.local.classifier import Scores
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.local.training_sets import CUES

FOUND_FROM = 0.45
# These hold only of a message as a whole: "one moment, where is my parcel?" does not ask to wait.
OF_THE_WHOLE = (SignalKey.PAUSE,)
# A cue is a turn of a few words. In a longer stretch the classifier sees only its subject.
LONGEST_WORDS = 14


def find_cues(scores: Scores, passages: Passages) -> tuple[SignalKey, ...]:
    rows = [row for row in (WHOLE, *passages.parts) if passages.word_counts[row] <= LONGEST_WORDS]
    best = scores[rows].max(axis=0, initial=0)
    return tuple(
        cue
        for cue, anywhere, whole in zip(CUES, best, scores[WHOLE], strict=True)
        if (whole if cue in OF_THE_WHOLE else anywhere) >= FOUND_FROM
    )
