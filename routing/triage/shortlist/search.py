"""The shortlist: the few answers, of all that this customer may be given, that come closest to a question."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import islice

import numpy as np

from language.embeddings import Vectors
from language.search_vectors import question_vector
from language.words import words
from policies.knowledge.index import ARTICLES, ArticleIndex
from policies.knowledge.models import Passage, may_read
from policies.schema import article_id
from policies.search.answers import AnswerIndex, Closeness, Mask
from policies.search.common_words import telling_stems
from routing.situation import Situation
from routing.teaching.index import WAYS
from routing.tools.types import PublicPassage
from routing.triage.shortlist import ranking
from routing.triage.shortlist.rules import RuleIndex

SHORTLISTED = 12
# A follow-up may be about any part of the article in hand.
PARTS_OF_AN_ANSWER, PARTS_IN_HAND = 4, 10
# An article in another language than the customer's loses this much of its score, if there are any in theirs.
OTHER_LANGUAGE = 3.0
MOST_TERMS = 40
# Passages are added to a reply until they have this share of their article's chance, or this length.
ENOUGH_SHARE, ENOUGH_LETTERS = 0.9, 2000


@dataclass(frozen=True)
class Candidate:
    """A topic or an article."""

    id: str
    title: str
    chance: float
    # An article's passages, the best first, and each one's share of its chance.
    passages: tuple[PublicPassage, ...] = ()
    shares: tuple[float, ...] = ()
    # A topic's facts, the best first. An empty key stands for its own wording.
    facts: tuple[str, ...] = ()
    # The question is the article's title, word for word.
    is_named: bool = False
    # Close to a few words in mid-dialogue, probably by chance. Only a model may pick it.
    is_stray: bool = False

    @property
    def chances(self) -> dict[PublicPassage, float]:
        return {each: self.chance * share for each, share in zip(self.passages, self.shares, strict=True)}

    @property
    def likeliest(self) -> dict[PublicPassage, float]:
        """Its best passages, as many as it takes for the answer to be probably among them."""
        chosen: dict[PublicPassage, float] = {}
        for passage, share in zip(self.passages[:PARTS_OF_AN_ANSWER], self.shares, strict=False):
            if (
                sum(chosen.values()) < ENOUGH_SHARE
                and sum(len(each.text) for each in chosen) < ENOUGH_LETTERS
            ):
                chosen[passage] = share
        return chosen


Shortlist = tuple[Candidate, ...]


def shortlist_for(
    situation: Situation,
    rules: RuleIndex,
    question: str,
    classified: Mapping[str, float],
    *,
    including: Collection[str] = (),
    excluding: Collection[str] = (),
    following: str = "",
) -> Shortlist:
    """The best first. What the customer may not read is left out before anything is weighed.

    `classified` has the topic classifier's scores. `following` is an article that it may go on about.
    """
    articles = ARTICLES.get() if situation.searches_articles else None
    readable: dict[AnswerIndex, Mask] = {rules: rules.readable_in(situation)}
    if articles:
        readable[articles] = articles.readable_by(situation.live.customer.groups)
    shown = {index: index.readable_answers(parts) for index, parts in readable.items()}

    def measure(text: str, weights: dict[str, float]) -> tuple[dict[AnswerIndex, Closeness], float]:
        vector = question_vector(text)
        close = {index: index.closeness(vector, weights, parts) for index, parts in readable.items()}
        if ways := WAYS.get():
            close = ways.added_to(close, vector)
        means = [close[index].mean_way[shown[index]] for index in close]
        return close, ranking.usual_similarity(means, rules.background @ vector)

    close, usual = measure(question, _term_weights(question, readable, shown))
    scores = [ranking.topic_scores(close[rules], usual, [classified.get(key, 0) for key in rules.ids])]
    if articles:
        is_foreign = articles.languages != situation.language
        handicap = OTHER_LANGUAGE * is_foreign * (shown[articles] & ~is_foreign).any()
        own = ranking.article_scores(close[articles], usual)
        for held in _rows(articles.ids, [following]):
            under_title, its_usual = measure(f"{articles.subjects[held]}\n{question}", {})
            own = ranking.follow_up_scores(
                own, under_title[articles].text - its_usual, held, len(words(question))
            )
        scores.append(own - handicap)
    ids = [*rules.ids, *(articles.ids if articles else ())]
    allowed = np.concatenate(list(shown.values()))
    allowed[_rows(ids, excluding)] = False
    chances = ranking.chances(np.where(allowed, np.concatenate(scores), -np.inf))

    first_article = len(rules.ids)
    named = [first_article + row for row in articles.titled(question)] if articles else []
    best = np.argpartition(-chances, min(SHORTLISTED, len(ids) - 1))[:SHORTLISTED].tolist() if ids else []
    rows = [row for row in {*named, *_rows(ids, including), *best} if allowed[row]]
    rows.sort(key=lambda row: (row not in named, -chances[row], row))
    found = {}
    if articles:
        # A title asks for its article from the start.
        fits = close[articles].parts * (not named)
        found = _passages(
            situation, articles, [row - first_article for row in rows if row >= first_article], fits
        )
    shortlist = []
    for row in rows:
        if row < first_article:
            parts = [part for part in _best_parts(rules, row, close[rules].parts) if readable[rules][part]]
            facts = tuple(dict.fromkeys(rules.parts[part].fact for part in parts))
            title = situation.book.topics[ids[row]].title.get(situation.language, ids[row])
            shortlist.append(Candidate(ids[row], title, float(chances[row]), facts=facts))
        elif shares := found.get(ids[row]):
            passages, title = tuple(shares), next(iter(shares)).title
            shortlist.append(
                Candidate(
                    ids[row],
                    title,
                    float(chances[row]),
                    passages,
                    tuple(shares.values()),
                    is_named=row in named,
                )
            )
    return tuple(shortlist)


def may_mean_an_article(situation: Situation, question: str) -> bool:
    """With no encoder. It is an article's title, or a passage holds most of its telling words."""
    articles = ARTICLES.get() if situation.searches_articles else None
    if not articles:
        return False
    # Ways to ask reach an article in other words than its own.
    if (ways := WAYS.get()) and ways.cover_articles:
        return True
    terms = telling_stems(question)[:MOST_TERMS]
    readable = articles.readable_by(situation.live.customer.groups)
    shares = articles.words_in_parts(dict.fromkeys(terms, 1 / max(1, len(terms))), readable)
    return bool(
        shares.max(initial=0) > 0.5 or articles.readable_answers(readable)[articles.titled(question)].any()
    )


def _rows(ids: list[str], wanted: Collection[str]) -> list[int]:
    return [ids.index(each) for each in wanted if each in ids]


def _term_weights(
    question: str, readable: dict[AnswerIndex, Mask], shown: dict[AnswerIndex, Mask]
) -> dict[str, float]:
    """Rare words count for more. Rarity is judged among what may be read, so it betrays nothing else."""
    answers = sum(int(mask.sum()) for mask in shown.values())
    rarities = {
        term: np.log1p(
            answers / max(1, sum(index.count_with(term, parts) for index, parts in readable.items()))
        )
        for term in telling_stems(question)[:MOST_TERMS]
    }
    total = sum(rarities.values()) or 1
    return {term: float(rarity / total) for term, rarity in rarities.items()}


def _best_parts(index: AnswerIndex, answer: int, fits: Vectors) -> dict[int, float]:
    """Each with its share, the best first."""
    parts = index.parts_of[answer]
    shares = ranking.passage_shares(fits[parts.start : parts.stop]).tolist()
    return dict(sorted(zip(parts, shares, strict=True), key=lambda pair: -pair[1]))


def _passages(
    situation: Situation, index: ArticleIndex, rows: list[int], fits: Vectors
) -> dict[str, dict[PublicPassage, float]]:
    """With their shares. From the table itself, since the index may be a moment behind an edit."""
    wanted = {}
    for row in rows:
        count = PARTS_IN_HAND if index.ids[row] == situation.state.subject.in_hand else PARTS_OF_AN_ANSWER
        for part, share in islice(_best_parts(index, row, fits).items(), count):
            wanted[index.passage_ids[part]] = (part - index.parts_of[row].start, share)
    columns = ("pk", "text", "article_id", "article__title", "article__url", "article__audiences")
    stored = {pk: rest for pk, *rest in Passage.objects.filter(pk__in=wanted).values_list(*columns)}
    found: dict[str, dict[PublicPassage, float]] = {}
    for pk in filter(stored.__contains__, wanted):
        (text, article, title, url, audiences), (place, share) = stored[pk], wanted[pk]
        if may_read(audiences, situation.live.customer.groups):
            shares = found.setdefault(article_id(article), {})
            # Every passage of a short article is the whole of it.
            passage = next((each for each in shares if each.text == text), None) or PublicPassage(
                article=article_id(article), title=title, text=text, url=url, place=place
            )
            shares[passage] = shares.get(passage, 0) + share
    return found
