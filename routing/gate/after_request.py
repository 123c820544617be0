"""Messages that go on about a request or an order that has been dealt with."""

import re
from dataclasses import replace

from language import cues
from language.words import fold, words
from routing.gate.context import FAIR_GUESS, WEAK_GUESS, Turn
from routing.rulebook.schema import Tool, TopicKind

LONGEST_FOLLOW_UP_WORDS = 20
_WAITING = re.compile(r"\b(?:how (?:much )?long(?:er)?.* wait|(?:сколько|долго) (?:\w+ ){0,2}ждать)\b")


def as_about_ticket(turn: Turn) -> Turn | None:
    """ "When will someone get back to me?" asks about the open ticket, and not for a person."""
    topic, text = turn.ticket_topic, turn.triage.text
    is_asked = len(words(text)) <= LONGEST_FOLLOW_UP_WORDS and cues.asks_when_answered(text)
    is_asked = is_asked or bool(
        turn.follows_ticket and turn.is_short and turn.takes_request(topic) and _WAITING.search(fold(text))
    )
    if not (is_asked and topic in turn.book.topics) or turn.is_guarded:
        return None
    return replace(turn, topics=(topic,), is_follow_up=True)


def as_same_order(turn: Turn) -> Turn | None:
    """ "It's 10023, the lamp" only says which order the last request was about."""
    last, text, known = turn.state.topic, turn.triage.text, turn.state.order_number
    if not last or Tool.ORDER_STATUS not in turn.tools(last) or turn.table(last) or turn.is_guarded:
        return None
    is_named = known.casefold() in words(text) if known else turn.triage.mentions.order_number
    asks_more = cues.is_question(text) or any(
        turn.takes_request(key) or turn.table(key) or turn.needs_person(key) for key in turn.topics
    )
    is_about_it = is_named and not asks_more and (turn.follows_ticket or not turn.takes_request(last))
    return replace(turn, topics=(last,), is_follow_up=True) if is_about_it else None


def adds_to_ticket(turn: Turn, last: str) -> bool:
    """A reason or a photo that comes after the request was filed: "I ordered the wrong one"."""
    triage, text = turn.triage, turn.triage.text
    if not turn.follows_ticket:
        return False
    if turn.asks_for_photo(last) and (turn.live.has_photo or cues.speaks_of_photo(text)):
        return True
    is_courtesy = triage.asked and all(turn.kind(key) is TopicKind.SMALLTALK for key in turn.topics)
    if triage.is_sure or is_courtesy or cues.is_question(text):
        return False
    is_close = turn.takes_request(last) and last in triage.candidates[:2]
    return is_close or triage.confidence < (WEAK_GUESS if triage.asked else FAIR_GUESS)
