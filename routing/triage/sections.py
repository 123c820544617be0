"""A long article's other sections, as buttons. Its headings say where to go better than a guess does."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from language.words import words
from policies.knowledge.joining import joined
from policies.knowledge.models import Article, may_read
from policies.knowledge.passages import has_numbered_step, sections_of
from policies.schema import article_pk, is_article_id
from routing.tools.types import PublicPassage
from routing.triage.context.utterance import Utterance
from routing.triage.local_reader import MOST_OFFERS, OFFER_FROM, giving
from routing.triage.reading import Offer
from routing.triage.result import Engine
from routing.triage.shortlist.search import ENOUGH_LETTERS, Candidate
from routing.triage.taps import plainly

Section = tuple[PublicPassage, ...]
PROCEDURE_LETTERS = 2500


def as_section(message: Utterance) -> Utterance | None:
    """One of the article in hand, by its heading."""
    subject, said = message.state.subject, words(message.triage.typed)
    sections = _sections(message, subject.in_hand) if subject.in_hand in subject.offered else {}
    passages = next((each for heading, each in sections.items() if heading and words(heading) == said), None)
    if not passages:
        return None
    passages = tuple(each for each in passages if not message.has_heard(each.quote)) or passages
    article = Candidate(subject.in_hand, passages[0].title, 1, passages, (0,) * len(passages))
    return replace(giving(plainly(message), article, is_sure=True), is_plain_answer=True)


def with_sections(message: Utterance) -> Utterance:
    """Those not yet sent: beside a passage, and among the choices for the next question."""
    article = message.passages[0].article if message.passages else message.state.subject.in_hand
    if message.protests or not (message.passages or message.chances):
        return message
    by_heading = _sections(message, article)
    message = _with_all_steps(message, by_heading.values())
    chances = {each.place: chance for each, chance in message.chances.items() if each.article == article}
    sections = []
    for heading, passages in by_heading.items():
        new = [
            each for each in passages if each not in message.passages and not message.has_heard(each.quote)
        ]
        chance = sum(chances.get(each.place, 0) for each in new)
        if heading and new and (message.passages or chance >= OFFER_FROM):
            sections.append(Offer(id=article, title=heading, chance=chance))
    offers = sorted((*message.offers, *sections), key=lambda offer: -offer.chance)
    return replace(message, offers=tuple(offers[:MOST_OFFERS]))


def _with_all_steps(message: Utterance, sections: Collection[Section]) -> Utterance:
    """Half of a procedure is of no use. Its whole section comes, in place of passages only guessed at."""
    chosen: dict[PublicPassage, None] = {}
    is_picked = message.triage.engine is Engine.MODEL
    for passage in message.passages:
        section = next((each for each in sections if passage in each), ())
        is_procedure = any(has_numbered_step(each.text) for each in section)
        is_sent_whole = is_procedure and _letters(section) <= PROCEDURE_LETTERS
        if is_picked or _letters(chosen) < ENOUGH_LETTERS:
            chosen |= dict.fromkeys((passage, *section) if is_sent_whole else (passage,))
    return replace(message, passages=tuple(chosen))


def _letters(passages: Iterable[PublicPassage]) -> int:
    return len(joined({each.place: each.text for each in passages}))


def _sections(message: Utterance, answer: str) -> dict[str, Section]:
    if not (is_article_id(answer) and message.searches_articles):
        return {}
    article = Article.objects.filter(pk=article_pk(answer)).first()
    if not (article and may_read(article.audiences, message.live.customer.groups)):
        return {}
    return {
        heading: tuple(
            PublicPassage(article=answer, title=article.title, text=text, url=article.url, place=place)
            for place, text in texts.items()
        )
        for heading, texts in sections_of(article.body).items()
    }
