"""How likely each answer is the one asked for: a multinomial logit over all of them and "none of these".

The weights were fitted by maximum likelihood on help centres and on topics with real customers' messages.
Similarities count from the question's usual similarity to anything, since some questions are close to all.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from language.embeddings import Vectors
from policies.search.answers import Closeness


class Weights(NamedTuple):
    text: float
    best_way: float
    mean_way: float
    words: float
    bias: float


# An article with only its title to ask by, and one with more ways. Between them the weights are blended.
BARE_ARTICLE = Weights(47.5, 9.8, 0.0, 3.7, -4.6)
ARTICLE = Weights(3.4, 40.0, 28.0, 6.0, -8.2)
WAYS_OF_A_FULL_ARTICLE = 5
# Over these similarities, one way that the question all but repeats comes to count as many.
ALL_BUT_REPEATED = (0.92, 0.97)
# The ways may all miss a detail that the text holds, so the bare score still counts, less this.
UNASKED_DETAIL = 1.5
TOPIC = Weights(0.0, 33.0, 4.0, 1.5, -7.0)
WAYS_OF_A_BARE_TOPIC = 4
# The topic classifier's score, which is near 1 for a clear match.
CLASSIFIER_WEIGHT = 4.8
# With fewer answers than this, the background has a say in what is usual.
BACKGROUND_COUNT = 8
# After an article, the weights of a message's own score and of its similarity when put under that title.
OWN_SCORE, UNDER_TITLE, FOLLOW_UP_BIAS = 0.53, 29.3, -2.6
# That article gains this much, and less with each doubling of the message's words.
IN_HAND, PER_DOUBLING = 5.7, -1.4
# Among one article's passages: the weight of the fit, and what the first gains.
PASSAGE_FIT, FIRST_PASSAGE = 42.0, 0.45


def usual_similarity(similarities: Sequence[Vectors], background: Vectors) -> float:
    """Never below that of the background's nearer half, which is the half in the question's language."""
    floor = float(np.sort(background)[len(background) // 2 :].mean()) if background.size else 0.0
    everything = np.concatenate([*similarities, np.full(BACKGROUND_COUNT * bool(floor), floor)])
    return max(floor, float(everything.mean()) if everything.size else 0.0)


def article_scores(closeness: Closeness, usual: float) -> Vectors:
    fullness = np.minimum((closeness.ways - 1) / (WAYS_OF_A_FULL_ARTICLE - 1), 1)
    fullness = np.maximum(fullness, np.interp(closeness.best_way, ALL_BUT_REPEATED, (0, 1)))
    features = _features(closeness, usual)
    bare = features @ BARE_ARTICLE
    return np.asarray(bare + fullness * np.maximum(features @ ARTICLE - bare, -UNASKED_DETAIL))


def follow_up_scores(own: Vectors, under_title: Vectors, in_hand: int, word_count: int) -> Vectors:
    """`under_title` counts from the usual similarity, and `in_hand` is the row of the last article."""
    scores = OWN_SCORE * own + UNDER_TITLE * under_title + FOLLOW_UP_BIAS
    scores[in_hand] += IN_HAND + PER_DOUBLING * np.log2(1 + word_count)
    return np.asarray(scores)


def passage_shares(fits: Vectors) -> Vectors:
    """If an article holds the answer, the chance that each of its passages does."""
    odds = np.exp(PASSAGE_FIT * (fits - fits.max()) + FIRST_PASSAGE * (np.arange(len(fits)) == 0))
    return np.asarray(odds / odds.sum())


def topic_scores(closeness: Closeness, usual: float, classified: Sequence[float]) -> Vectors:
    scores = _features(closeness, usual) @ TOPIC + CLASSIFIER_WEIGHT * np.array(classified)
    # With next to no examples, a topic is known by its text, as an article is.
    return np.asarray(
        np.where(
            closeness.ways <= WAYS_OF_A_BARE_TOPIC,
            np.maximum(scores, article_scores(closeness, usual)),
            scores,
        )
    )


def chances(scores: Vectors) -> Vectors:
    """What they leave of 1 is the chance that none answers, whose score is 0."""
    top = scores.max(initial=0)
    odds = np.exp(scores - top)
    return np.asarray(odds / (odds.sum() + np.exp(-top)))


def _features(closeness: Closeness, usual: float) -> Vectors:
    similarities = (closeness.text - usual, closeness.best_way - usual, closeness.mean_way - usual)
    return np.column_stack([*similarities, closeness.words, np.ones(len(closeness.ways))])
