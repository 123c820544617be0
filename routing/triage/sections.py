"""A long article's other sections, as buttons. Its headings say where to go better than a guess does."""

from dataclasses import replace

from language.words import words
from policies.knowledge.models import Article, may_read
from policies.knowledge.passages import sections_of
from policies.schema import article_pk, is_article_id
from routing.tools.types import PublicPassage
from routing.triage.context.utterance import Utterance
from routing.triage.local_reader import MOST_OFFERS, OFFER_FROM, giving
from routing.triage.reading import Offer
from routing.triage.shortlist.search import Candidate
from routing.triage.taps import plainly


def as_section(message: Utterance) -> Utterance | None:
    """One of the article in hand, by its heading."""
    subject, said = message.state.subject, words(message.triage.typed)
    sections = _sections(message, subject.in_hand) if subject.in_hand in subject.offered else {}
    passages = next((each for heading, each in sections.items() if words(heading) == said), None)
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
    chances = {each.place: chance for each, chance in message.chances.items() if each.article == article}
    sections = []
    for heading, passages in _sections(message, article).items():
        new = [
            each for each in passages if each not in message.passages and not message.has_heard(each.quote)
        ]
        chance = sum(chances.get(each.place, 0) for each in new)
        if new and (message.passages or chance >= OFFER_FROM):
            sections.append(Offer(id=article, title=heading, chance=chance))
    offers = sorted((*message.offers, *sections), key=lambda offer: -offer.chance)
    return replace(message, offers=tuple(offers[:MOST_OFFERS]))


def _sections(message: Utterance, answer: str) -> dict[str, tuple[PublicPassage, ...]]:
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
