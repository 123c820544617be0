"""Messages that go on about a request or an order that has been dealt with."""

from language import cues
from language.words import words
from policies.schema import Emotion
from routing.rulebook.schema import SignalKey, Tool, TopicKind
from routing.state import Awaits, Pending
from routing.triage.context.utterance import FAIR_GUESS, SHORT_MESSAGE_WORDS, WEAK_GUESS, Utterance

LONGEST_FOLLOW_UP_WORDS = 20


def as_reply_address(message: Utterance) -> Utterance | None:
    """While staff are awaited, an e-mail address with little beside it says where to send their reply."""
    mentions = message.triage.mentions
    if not (mentions.email and message.live.can_mail and message.awaits_staff) or message.is_guarded:
        return None
    rest = message.triage.text.casefold().replace(mentions.email, "")
    if mentions.order_number or "@" in rest or len(words(rest)) > SHORT_MESSAGE_WORDS:
        return None
    language = (
        message.state.language if message.state.language in message.book.languages else message.language
    )
    read = message.about(continues=Pending(awaits=Awaits.EMAIL), is_plain_answer=True, language=language)
    return read.retriaged(emotion=Emotion.NEUTRAL)


def as_reply_to_staff(message: Utterance) -> Utterance | None:
    """What follows staff's answer to a ticket is for them, unless it thanks or turns to another subject."""
    topic = message.ticket_topic
    if not (message.answered_ticket and topic in message.book.topics) or message.is_guarded:
        return None
    kinds = {message.kind(key) for key in message.topics if key != topic}
    is_courtesy = message.shows(SignalKey.GOODBYE) or (
        kinds == {TopicKind.SMALLTALK} and len(message.topics) == 1
    )
    is_elsewhere = topic not in message.topics and (
        cues.is_question(message.triage.text)
        or message.passages
        or (message.is_likely and kinds - {TopicKind.OTHER, TopicKind.OFF_TOPIC})
    )
    objects = message.shows(SignalKey.CORRECTION, SignalKey.PROTEST)
    return message.about(topic, is_follow_up=True) if objects or not (is_courtesy or is_elsewhere) else None


def as_about_ticket(message: Utterance) -> Utterance | None:
    """ "When will someone get back to me?" asks about the open ticket, and not for a person."""
    topic = message.ticket_topic
    is_asked = (
        message.shows(SignalKey.REPLY_TIME) and len(words(message.triage.text)) <= LONGEST_FOLLOW_UP_WORDS
    )
    if not (is_asked and topic in message.book.topics) or message.is_guarded:
        return None
    return message.about(topic, is_follow_up=True)


def as_same_order(message: Utterance) -> Utterance | None:
    """ "It's 10023, the lamp" only says which order the last request was about."""
    last, text, known = message.state.topic, message.triage.text, message.state.order.number
    if not last or Tool.ORDER_STATUS not in message.tools(last) or message.table(last) or message.is_guarded:
        return None
    is_named = known.casefold() in words(text) if known else message.triage.mentions.order_number
    asks_more = cues.is_question(text) or any(
        message.takes_request(key) or message.table(key) or message.needs_person(key)
        for key in message.topics
    )
    is_about_it = is_named and not asks_more and (message.follows_ticket or not message.takes_request(last))
    return message.about(last, is_follow_up=True) if is_about_it else None


def adds_to_ticket(message: Utterance, last: str) -> bool:
    """A reason or a photo that comes after the request was filed: "I ordered the wrong one"."""
    triage, text = message.triage, message.triage.text
    if not message.follows_ticket:
        return False
    if message.asks_for_photo(last) and (message.live.has_photo or cues.speaks_of_photo(text)):
        return True
    is_courtesy = triage.asked and all(message.kind(key) is TopicKind.SMALLTALK for key in message.topics)
    if triage.is_sure or is_courtesy or cues.is_question(text):
        return False
    is_close = message.takes_request(last) and last in triage.candidates[:2]
    return is_close or triage.confidence < (WEAK_GUESS if triage.asked else FAIR_GUESS)
