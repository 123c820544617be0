"""A typed answer to one of the staff's questions, in an intake or a case."""

from language import cues
from language.inflection import stem
from language.words import stems, words
from routing.gate.answers import replied
from routing.gate.context import Turn
from routing.rulebook.schema import QuestionKind, Tool
from routing.state import Awaits, Pending


def form_answer(turn: Turn, pending: Pending) -> str | None:
    text, mentions, question = turn.triage.text, turn.triage.mentions, turn.book.questions[pending.question]
    if question.kind is QuestionKind.PHOTO and turn.live.has_photo:
        return "📷"
    if question.kind is QuestionKind.ORDER and (mentions.order_number or mentions.contacts):
        return mentions.order_number or text
    is_elsewhere = turn.interrupts(pending) and not only_names_option(turn, pending)
    if cues.only_acknowledges(text) or only_names_order(turn, pending):
        return None
    if question.kind is QuestionKind.TEXT and (answer := replied(turn, question)):
        return answer
    if is_elsewhere:
        return None
    if (answer := replied(turn, question)) is not None:
        return answer
    # The operator reads the form, so an answer in other words is still worth keeping.
    return text if pending.awaits is Awaits.INTAKE and text and _is_in_own_words(turn, pending) else None


def _is_in_own_words(turn: Turn, pending: Pending) -> bool:
    triage, kind = turn.triage, turn.book.questions[pending.question].kind
    if kind is QuestionKind.TEXT:
        return True
    if cues.is_question(triage.text) and (triage.asked or triage.asked_of_last):
        return False
    if triage.mentions.agrees is False or cues.doubts(triage.text) or not triage.is_sure:
        return True
    # Triage takes "I can't find the number" for a question about an order.
    others = [key for key in turn.topics if key != pending.topic and not turn.reports_order_status(key)]
    is_request = any(map(turn.takes_request, others))
    is_other_subject = is_request if kind is QuestionKind.CHOICE else others and turn.leaves(pending)
    return not is_other_subject or cues.lacks(triage.text) or cues.speaks_of_photo(triage.text)


def only_names_option(turn: Turn, pending: Pending) -> bool:
    """ "A refund, please" picks the remedy that the form has just offered, and demands nothing."""
    route = turn.route(pending.topic)
    if pending.awaits is not Awaits.INTAKE or not route:
        return False
    options = [option for key in route.intake for option in turn.book.questions[key].options]
    offered = set(stems(" ".join(option.phrases for option in options)))
    said = words(cues.without_talk_of_photo(turn.triage.text))
    rest = [word for word in said if stem(word) not in offered]
    return len(rest) < len(said) and cues.only_states_a_wish(" ".join(rest))


def only_names_order(turn: Turn, pending: Pending) -> bool:
    """Its number or contact, sent when the bot has moved on to another question."""
    mentions = turn.triage.mentions
    takes_order = Tool.ORDER_STATUS in turn.tools(pending.topic)
    is_named = takes_order and (mentions.order_number or mentions.contacts)
    return bool(is_named and cues.only_gives_details(turn.triage.text))
