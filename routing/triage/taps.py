"""A tapped choice or a title typed out means just that, whatever a classifier or a model would make of it."""

from dataclasses import replace

from language.cues import is_question
from language.words import words
from policies.schema import Emotion, Harm, is_article_id
from routing.rulebook.schema import SignalKey, TopicKind
from routing.state import SKIPPED, Awaits
from routing.triage.context.open_question import YES_OR_NO_WORDS
from routing.triage.context.utterance import Utterance
from routing.triage.local_reader import giving, offers_of
from routing.triage.shortlist.questions import Search
from routing.triage.shortlist.search import Candidate


def chosen_answer(message: Utterance) -> str | None:
    """Of those that the last reply offered. SKIPPED is "none of these"."""
    pending, mentions, said = message.state.pending, message.triage.mentions, words(message.triage.typed)
    if not (pending and pending.awaits is Awaits.CHOICE) or message.gives_all_clear:
        return None
    offered = list(pending.choices.values())
    if (
        tapped := next((key for title, key in pending.choices.items() if words(title) == said), None)
    ) is not None:
        return tapped
    if len(said) > YES_OR_NO_WORDS or any(map(message.needs_person, message.topics)):
        return None
    if mentions.ordinals and mentions.ordinals[0] <= len(offered):
        return offered[mentions.ordinals[0] - (mentions.ordinals[0] > 0)]
    if mentions.agrees is None or message.only_acknowledges or is_question(message.triage.text):
        return None
    return offered[0] if mentions.agrees else SKIPPED


def as_chosen(message: Utterance, chosen: str, search: Search) -> Utterance:
    if chosen == SKIPPED:
        message = plainly(message).retriaged(cues=(SignalKey.PROTEST,))
        return replace(message, offers=offers_of(message, search.for_message(message)))
    message = replace(plainly(message), continues=message.state.pending, is_plain_answer=True)
    if not is_article_id(chosen):
        return message.retriaged(topics=(chosen,), settled=True)
    # The question that the title was offered for picks the passage.
    found = search.for_question(message, message.state.subject.question or message.triage.text, [chosen])
    article = next((each for each in found if each.id == chosen), None)
    return giving(message, article, is_sure=True) if article else message


def as_titled_topic(message: Utterance) -> Utterance | None:
    said = message.triage.text.strip().casefold()
    for key, topic in message.book.topics.items():
        if topic.kind is TopicKind.ORDINARY and said in (title.casefold() for title in topic.title.values()):
            return replace(plainly(message).retriaged(topics=(key,), settled=True), is_plain_answer=True)
    return None


def as_titled_article(message: Utterance, article: Candidate, search: Search) -> Utterance:
    subject = message.state.subject
    if article.id in subject.offered and subject.question:
        article = next(
            (
                each
                for each in search.for_question(message, subject.question, [article.id])
                if each.id == article.id
            ),
            article,
        )
    closed = tuple(message.live.closed_topics.intersection(message.topics)) if message.is_likely else ()
    plain = plainly(message).retriaged(topics=closed, settled=bool(closed))
    return replace(giving(plain, article, is_sure=True), is_plain_answer=True)


def as_all_clear(message: Utterance) -> Utterance:
    plain = plainly(message).retriaged(cues=(SignalKey.ALL_CLEAR,), hints_danger=False, caution=False)
    return replace(plain, is_plain_answer=True) if plain.gives_all_clear else message


def plainly(message: Utterance) -> Utterance:
    """The words are the business's own, so they show no feeling, no attempt and no other language."""
    return message.retriaged(
        topics=(),
        asked=(),
        cues=(),
        settled=False,
        confidence=0.0,
        foreign=False,
        abusive=False,
        claimed_promise=False,
        emotion=Emotion.NEUTRAL,
        harm=Harm.NONE,
    )
