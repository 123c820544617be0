"""A long article's other sections, as buttons. Its headings say where to go better than a guess does."""

from dataclasses import replace

from language.words import words
from policies.knowledge.models import Article, may_read
from policies.knowledge.passages import sections_of
from policies.schema import article_pk, is_article_id
from policies.search.common_words import telling_stems
from routing.tools.types import PublicPassage
from routing.triage.context.utterance import Utterance
from routing.triage.local_reader import MOST_OFFERS, giving
from routing.triage.reading import Offer
from routing.triage.shortlist.search import Candidate
from routing.triage.taps import plainly

# A word in the heading counts for this many in the text.
HEADING_WEIGHT = 2


def as_section(message: Utterance) -> Utterance | None:
    """One of the article in hand, by its heading."""
    subject, said = message.state.subject, words(message.triage.typed)
    sections = _sections(message, subject.in_hand) if subject.in_hand in subject.offered else {}
    passage = next((each for heading, each in sections.items() if words(heading) == said), None)
    if not passage:
        return None
    article = Candidate(passage.article, passage.title, 1, (passage,))
    return replace(giving(plainly(message), article, is_sure=True), is_plain_answer=True)


def with_sections(message: Utterance) -> Utterance:
    """Beside a passage that was tapped or followed up, and among the choices for the next question."""
    subject, text = message.state.subject, message.triage.text
    article = message.passages[0].article if message.passages else subject.in_hand
    if message.protests or not (message.passages or message.offers):
        return message
    if article != subject.in_hand and not message.is_plain_answer:
        return message
    asked = set(telling_stems(subject.question if message.is_plain_answer else text))
    given = {line for passage in message.passages for line in passage.text.splitlines()}
    fits = {
        heading: HEADING_WEIGHT * len(asked.intersection(telling_stems(heading)))
        + len(asked.intersection(telling_stems(passage.text.partition(heading)[2])))
        for heading, passage in _sections(message, article).items()
        if heading not in given
    }
    best = sorted(fits, key=lambda heading: -fits[heading])
    if not message.passages:
        best = [heading for heading in best[:1] if fits[heading] >= HEADING_WEIGHT]
    offers = (*(Offer(id=article, title=heading) for heading in best[:MOST_OFFERS]), *message.offers)
    return replace(message, offers=offers[: MOST_OFFERS + bool(message.passages)])


def _sections(message: Utterance, answer: str) -> dict[str, PublicPassage]:
    if not (is_article_id(answer) and message.searches_articles):
        return {}
    article = Article.objects.filter(pk=article_pk(answer)).first()
    if not (article and may_read(article.audiences, message.live.customer.groups)):
        return {}
    return {
        heading: PublicPassage(article=answer, title=article.title, text=text, url=article.url)
        for heading, text in sections_of(article.body).items()
    }
