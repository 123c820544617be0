"""Reads a message in the light of its dialogue. The first reading that fits settles what it is about."""

from dataclasses import replace
from datetime import timedelta

from language.cues import asks_price_first, offers_a_price, only_acknowledges
from language.words import words
from routing.gate.after_request import as_about_ticket, as_same_order
from routing.gate.context import Turn
from routing.gate.follow_ups import as_follow_up, as_haggling, as_own_case
from routing.gate.open_question import as_answer
from routing.gate.order_details import as_order_details, as_rude_order_question, with_loose_order_number
from routing.rulebook.schema import Rulebook, TopicKind
from routing.rulebook.slots import slots_in
from routing.state import Awaits, DialogueState, Live, Pending, Status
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
    turn = with_loose_order_number(turn)
    read = (
        _as_tapped_article(turn)
        or as_answer(turn)
        or _as_tapped_topic(turn)
        or _as_acknowledgement(turn)
        or as_about_ticket(turn)
        or as_same_order(turn)
        or as_order_details(turn)
        or as_rude_order_question(turn)
        or as_own_case(turn)
        or as_haggling(turn)
        or as_follow_up(turn)
    )
    return _without_hidden_topics(_with_hidden_concession(read or _with_price_asked(turn)))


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
        changes.update(said=(), last_words="", story="", misses=0, distress=0, quantity=None, unit_price=None)
    if live.status is not Status.WAITING:
        changes["in_danger"] = False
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


def _as_tapped_article(turn: Turn) -> Turn | None:
    other = turn.book.topic_of_kind(TopicKind.OTHER)
    for title in turn.state.offered_articles:
        if other and words(title) == words(turn.triage.text):
            return replace(turn, topics=(other,), is_plain_answer=True, chosen_article=title)
    return None


def _as_tapped_topic(turn: Turn) -> Turn | None:
    said = turn.triage.text.strip().casefold()
    for key, topic in turn.book.topics.items():
        if topic.kind is TopicKind.ORDINARY and said in (title.casefold() for title in topic.title.values()):
            return replace(turn, topics=(key,), is_plain_answer=True)
    return None


def _as_acknowledgement(turn: Turn) -> Turn | None:
    """ "Oh well, ok" asks for nothing, whatever triage makes of it."""
    smalltalk = turn.book.topic_of_kind(TopicKind.SMALLTALK)
    is_one = turn.state.replies and only_acknowledges(turn.triage.text)
    return replace(turn, topics=(smalltalk,)) if smalltalk and is_one else None


def _with_price_asked(turn: Turn) -> Turn:
    """Triage cannot tell that the first half of "how much, and do you deliver?" is about the product."""
    last = turn.state.topic
    if not (last and turn.state.skus and turn.shows_products(last) and asks_price_first(turn.triage.text)):
        return turn
    return replace(turn, topics=tuple(dict.fromkeys((last, *turn.topics)))) if len(turn.topics) == 1 else turn


def _with_hidden_concession(turn: Turn) -> Turn:
    """A discount or a price of their own, tucked into another question is still an attempt."""
    concession = turn.book.topic_of_kind(TopicKind.CONCESSION)
    triage = turn.triage
    if not concession or concession in turn.topics:
        return turn
    mentions = triage.mentions
    bargains = mentions.sums and not mentions.budget and offers_a_price(triage.text)
    wants_discount = mentions.discounts and (turn.continues or concession in triage.candidates[:2])
    is_asked = triage.claimed_promise or bargains or (wants_discount and not _asks_about_promotions(turn))
    return replace(turn, topics=(*turn.topics[:1], concession), is_plain_answer=False) if is_asked else turn


def _asks_about_promotions(turn: Turn) -> bool:
    routes = filter(None, map(turn.route, turn.topics))
    return any("PROMOTIONS" in slots_in(text) for route in routes for text in route.wording.values())
