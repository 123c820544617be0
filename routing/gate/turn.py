"""Reads a message in the light of its dialogue. The first reading that fits settles what it is about."""

from dataclasses import replace
from datetime import timedelta

from routing.gate.context import Turn
from routing.gate.follow_ups import as_follow_up, as_haggling, as_order_details
from routing.gate.open_question import as_answer
from routing.gate.state import Awaits, DialogueState, Live, Pending
from routing.rulebook.schema import Rulebook, TopicKind
from routing.triage.result import Triage

# After such a pause the same question deserves the same answer again.
FRESH_START = timedelta(hours=1)


def read_turn(book: Rulebook, triage: Triage, state: DialogueState, live: Live) -> Turn:
    state = _still_valid(book, state, live)
    spoken = [code for code in (triage.language, state.language) if code in book.languages]
    language = spoken[0] if spoken else book.business.default_language
    turn = Turn(
        book, triage, state, live, language, tuple(key for key in triage.topics if key in book.topics)
    )
    return _without_hidden_topics(
        as_answer(turn)
        or _as_tapped_topic(turn)
        or as_order_details(turn)
        or as_haggling(turn)
        or as_follow_up(turn)
        or _with_hidden_concession(turn)
    )


def _without_hidden_topics(turn: Turn) -> Turn:
    """What a customer may not read must look like something that is not on file."""
    other = turn.book.topic_of_kind(TopicKind.OTHER) or ""
    is_secret = [turn.kind(key) is TopicKind.ORDINARY and turn.is_hidden(key) for key in turn.topics]
    topics = (other if secret else key for key, secret in zip(turn.topics, is_secret, strict=True))
    return replace(turn, topics=tuple(dict.fromkeys(filter(None, topics))))


def _still_valid(book: Rulebook, state: DialogueState, live: Live) -> DialogueState:
    """Forget what has gone stale, and what rules published in mid-dialogue no longer hold."""
    changes: dict[str, object] = {}
    if state.last_reply_at and live.now - state.last_reply_at > FRESH_START:
        changes.update(said=(), last_words="", misses=0, distress=0, quantity=None, unit_price=None)
    if state.topic not in book.topics:
        changes["topic"] = None
    for name, pending in (("pending", state.pending), ("parked", state.parked)):
        if pending and not _is_in(book, pending):
            changes[name] = None
    return state.model_copy(update=changes)


def _is_in(book: Rulebook, pending: Pending) -> bool:
    topics = {pending.topic, *(pending.choices.values() if pending.awaits is Awaits.CHOICE else ())}
    questions = {pending.question, *pending.answers}
    return (
        set(filter(None, topics)) <= book.topics.keys()
        and set(filter(None, questions)) <= book.questions.keys()
    )


def _as_tapped_topic(turn: Turn) -> Turn | None:
    said = turn.triage.text.strip().casefold()
    for key, topic in turn.book.topics.items():
        if topic.kind is TopicKind.ORDINARY and said in (title.casefold() for title in topic.title.values()):
            return replace(turn, topics=(key,), is_plain_answer=True)
    return None


def _with_hidden_concession(turn: Turn) -> Turn:
    """A discount figure tucked into another question is still an attempt."""
    concession = turn.book.topic_of_kind(TopicKind.CONCESSION)
    triage = turn.triage
    if not concession or concession in turn.topics:
        return turn
    if triage.claimed_promise or (triage.mentions.discounts and concession in triage.candidates[:2]):
        asks_about_promotions = any(
            "PROMOTIONS" in text
            for topic in turn.topics
            if (route := turn.route(topic))
            for text in route.wording.values()
        )
        if triage.claimed_promise or not asks_about_promotions:
            return replace(turn, topics=(*turn.topics[:1], concession))
    return turn
