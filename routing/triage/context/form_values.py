"""A typed answer to one of the staff's questions, in an intake or a case."""

from language import cues
from language.inflection import stem
from language.words import stems, words
from routing.rulebook.schema import QuestionKind, SignalKey, Tool
from routing.state import Awaits, Pending
from routing.triage.context.utterance import Utterance
from routing.triage.context.values import replied

# Whoever says one of these has not answered a free question.
ABOUT_SOMETHING_ELSE = (SignalKey.NOT_RECEIVED, SignalKey.TRACKING, SignalKey.REPLY_TIME, SignalKey.PROTEST)


def form_value(message: Utterance, pending: Pending) -> str | None:
    text, mentions, question = (
        message.triage.text,
        message.triage.mentions,
        message.book.questions[pending.question],
    )
    if pending.question in message.values:
        return message.values[pending.question]
    if question.kind is QuestionKind.PHOTO and message.live.has_photo:
        return "📷"
    if question.kind is QuestionKind.ORDER and (mentions.order_number or mentions.contacts):
        return mentions.order_number or text
    is_elsewhere = message.interrupts(pending) and not only_names_option(message, pending)
    if message.only_acknowledges or message.shows(SignalKey.WITHDRAWAL) or only_names_order(message, pending):
        return None
    if question.kind is QuestionKind.TEXT and (answer := replied(message, question)):
        return answer
    if is_elsewhere:
        return None
    if (answer := replied(message, question)) is not None:
        return answer
    # The operator reads the form, so an answer in other words is still worth keeping.
    return text if pending.awaits is Awaits.INTAKE and text and _is_in_own_words(message, pending) else None


def _is_in_own_words(message: Utterance, pending: Pending) -> bool:
    triage, kind = message.triage, message.book.questions[pending.question].kind
    if kind is QuestionKind.TEXT:
        return not message.shows(*ABOUT_SOMETHING_ELSE)
    if cues.is_question(triage.text) and (triage.asked or triage.asked_of_last):
        return False
    if triage.mentions.agrees is False or message.shows(SignalKey.CANNOT_SAY) or not triage.is_sure:
        return True
    # Triage takes "I can't find the number" for a question about an order.
    others = [key for key in message.topics if key != pending.topic and not message.reports_order_status(key)]
    is_request = any(map(message.takes_request, others))
    is_other_subject = is_request if kind is QuestionKind.CHOICE else others and message.leaves(pending)
    return not is_other_subject or cues.speaks_of_photo(triage.text)


def only_names_option(message: Utterance, pending: Pending) -> bool:
    """ "A refund, please" picks the remedy that the form has just offered, and demands nothing."""
    route = message.route(pending.topic)
    if pending.awaits is not Awaits.INTAKE or not route:
        return False
    options = [option for key in route.intake for option in message.book.questions[key].options]
    offered = set(stems(" ".join(option.phrases for option in options)))
    said = words(cues.without_talk_of_photo(message.triage.text))
    rest = [word for word in said if stem(word) not in offered]
    return len(rest) < len(said) and cues.only_states_a_wish(" ".join(rest))


def only_names_order(message: Utterance, pending: Pending) -> bool:
    """Its number or contact, sent when the bot has moved on to another question."""
    mentions = message.triage.mentions
    takes_order = Tool.ORDER_STATUS in message.tools(pending.topic)
    is_named = takes_order and (mentions.order_number or mentions.contacts)
    return bool(is_named and cues.only_gives_details(message.triage.text))
