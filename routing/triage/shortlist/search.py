"""The shortlist: the few answers, of all that this customer may be given, that come closest to a question."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from language.embeddings import Vectors
from language.search_vectors import question_vector
from policies.knowledge.index import ARTICLES, ArticleIndex
from policies.knowledge.models import Passage, may_read
from policies.schema import article_id
from policies.search.answers import AnswerIndex, Mask
from policies.search.common_words import telling_stems
from routing.situation import Situation
from routing.teaching.index import WAYS
from routing.tools.types import PublicPassage
from routing.triage.shortlist import ranking
from routing.triage.shortlist.rules import RuleIndex

SHORTLISTED = 12
# A follow-up may be about any part of the article in hand.
PARTS_OF_AN_ANSWER, PARTS_IN_HAND = 3, 10
# An article in another language than the customer's loses this much of its score, if there are any in theirs.
OTHER_LANGUAGE = 3.0
MOST_TERMS = 40
# A short message mostly goes on about the answer just given.
FAVOUR = 1.5
# An article is best begun at its start, so a later passage must fit better by this much.
FIRST_PART = 0.015


@dataclass(frozen=True)
class Candidate:
    """A topic or an article."""

    id: str
    title: str
    chance: float
    # An article's passages, the best first.
    passages: tuple[PublicPassage, ...] = ()
    # A topic's facts, the best first. An empty key stands for its own wording.
    facts: tuple[str, ...] = ()
    # The question is the article's title, word for word.
    is_named: bool = False
    # Close to a few words in mid-dialogue, probably by chance. Only a model may pick it.
    is_stray: bool = False


Shortlist = tuple[Candidate, ...]


def shortlist_for(
    situation: Situation,
    rules: RuleIndex,
    question: str,
    classified: Mapping[str, float],
    *,
    including: Collection[str] = (),
    excluding: Collection[str] = (),
    favouring: Collection[str] = (),
) -> Shortlist:
    """The best first. What the customer may not read is left out before anything is weighed.

    `classified` has the topic classifier's scores. The others hold answers' ids.
    """
    articles = ARTICLES.get() if situation.searches_articles else None
    readable: dict[AnswerIndex, Mask] = {rules: rules.readable_in(situation)}
    if articles:
        readable[articles] = articles.readable_by(situation.live.customer.groups)
    shown = {index: index.readable_answers(parts) for index, parts in readable.items()}
    vector, weights = question_vector(question), _term_weights(question, readable, shown)
    close = {index: index.closeness(vector, weights, parts) for index, parts in readable.items()}
    if ways := WAYS.get():
        close = ways.added_to(close, vector)
    usual = ranking.usual_similarity(
        [close[index].mean_way[shown[index]] for index in close], rules.background @ vector
    )

    scores = [ranking.topic_scores(close[rules], usual, [classified.get(key, 0) for key in rules.ids])]
    if articles:
        is_foreign = articles.languages != situation.language
        handicap = OTHER_LANGUAGE * is_foreign * (shown[articles] & ~is_foreign).any()
        scores.append(ranking.article_scores(close[articles], usual) - handicap)
    ids = [*rules.ids, *(articles.ids if articles else ())]
    allowed = np.concatenate(list(shown.values()))
    allowed[_rows(ids, excluding)] = False
    overall = np.concatenate(scores)
    overall[_rows(ids, favouring)] += FAVOUR
    chances = ranking.chances(np.where(allowed, overall, -np.inf))

    first_article = len(rules.ids)
    named = [first_article + row for row in articles.titled(question)] if articles else []
    best = np.argpartition(-chances, min(SHORTLISTED, len(ids) - 1))[:SHORTLISTED].tolist() if ids else []
    rows = [row for row in {*named, *_rows(ids, including), *best} if allowed[row]]
    rows.sort(key=lambda row: (row not in named, -chances[row], row))
    found = (
        _passages(
            situation,
            articles,
            [row - first_article for row in rows if row >= first_article],
            close[articles].parts,
        )
        if articles
        else {}
    )
    shortlist = []
    for row in rows:
        if row < first_article:
            parts = [part for part in _best_parts(rules, row, close[rules].parts) if readable[rules][part]]
            facts = tuple(dict.fromkeys(rules.parts[part].fact for part in parts))
            title = situation.book.topics[ids[row]].title.get(situation.language, ids[row])
            shortlist.append(Candidate(ids[row], title, float(chances[row]), facts=facts))
        elif passages := found.get(ids[row]):
            shortlist.append(
                Candidate(ids[row], passages[0].title, float(chances[row]), passages, is_named=row in named)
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


def _best_parts(index: AnswerIndex, answer: int, fits: Vectors) -> list[int]:
    return sorted(
        index.parts_of[answer],
        key=lambda part: -fits[part] - FIRST_PART * (part == index.parts_of[answer].start),
    )


def _passages(
    situation: Situation, index: ArticleIndex, rows: list[int], fits: Vectors
) -> dict[str, tuple[PublicPassage, ...]]:
    """From the table itself, since the index may be a moment behind an edit."""
    held = situation.state.subject.in_hand
    counts = {row: PARTS_IN_HAND if index.ids[row] == held else PARTS_OF_AN_ANSWER for row in rows}
    wanted = [
        index.passage_ids[part] for row in rows for part in _best_parts(index, row, fits)[: counts[row]]
    ]
    columns = ("pk", "text", "article_id", "article__title", "article__url", "article__audiences")
    stored = Passage.objects.filter(pk__in=wanted).values_list(*columns)
    found: dict[str, dict[str, PublicPassage]] = {}
    for _pk, text, article, title, url, audiences in sorted(stored, key=lambda row: wanted.index(row[0])):
        if may_read(audiences, situation.live.customer.groups):
            passage = PublicPassage(article=article_id(article), title=title, text=text, url=url)
            found.setdefault(passage.article, {}).setdefault(text, passage)
    return {article: tuple(by_text.values()) for article, by_text in found.items()}
