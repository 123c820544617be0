"""Finds what a customer does with a message, whatever its subject: protests, corrects, takes leave."""

from language.words import sentences, words
from routing.rulebook.schema import SignalKey
from routing.triage.local.classifier import Classifier
from routing.triage.local.features import read_features
from routing.triage.local.passages import WHOLE, Passages
from routing.triage.local.training_sets import CUES

FOUND_FROM = 0.45
# These hold only of a message as a whole: "one moment, where is my parcel?" does not ask to wait.
OF_THE_WHOLE = (SignalKey.PAUSE, SignalKey.FOLLOW_UP)
# A cue is a turn of a few words. In a longer stretch the classifier sees only its subject.
LONGEST_WORDS = 14
GOODBYE_WORDS = 2


def find_cues(classifier: Classifier, passages: Passages) -> tuple[SignalKey, ...]:
    scores = classifier.scores(passages.features)
    rows = [row for row in (WHOLE, *passages.parts) if passages.word_counts[row] <= LONGEST_WORDS]
    best = scores[rows].max(axis=0, initial=0)
    # A goodbye is too short to be a passage of its own.
    *before, last = sentences(passages.texts[WHOLE]) or [""]
    if before and 0 < len(words(last)) <= GOODBYE_WORDS:
        column = CUES.index(SignalKey.GOODBYE)
        best[column] = max(best[column], classifier.scores(read_features([last]))[0, column])
    return tuple(
        cue
        for cue, anywhere, whole in zip(CUES, best, scores[WHOLE], strict=True)
        if (whole if cue in OF_THE_WHOLE else anywhere) >= FOUND_FROM
    )
