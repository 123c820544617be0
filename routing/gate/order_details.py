"""An order's number or contact, given with no word that says what it is."""

from dataclasses import replace

from language.order_numbers import loose_order_number
from routing.gate.context import Turn
from routing.rulebook.schema import QuestionKind, Tool, TopicKind
from routing.state import Awaits


def with_loose_order_number(turn: Turn) -> Turn:
    """In "why was 10023 cancelled" and "found it, 10023", only the subject shows what the number is."""
    mentions = turn.triage.mentions
    if mentions.order_number or mentions.sums or not _expects_order_number(turn):
        return turn
    mentions = mentions.model_copy(update={"order_number": loose_order_number(turn.triage.text)})
    return replace(turn, triage=turn.triage.model_copy(update={"mentions": mentions}))


def _expects_order_number(turn: Turn) -> bool:
    pending = turn.state.pending
    if pending and pending.question:
        return turn.book.questions[pending.question].kind is QuestionKind.ORDER
    if pending and pending.awaits is Awaits.ORDER:
        return True
    if turn.state.order_number:
        # Another long number is as likely a postcode, unless the talk is only of where orders are.
        return all(
            key and turn.reports_order_status(key) for key in (turn.state.topic, *(turn.topics or [None]))
        )
    return any(Tool.ORDER_STATUS in turn.tools(key) for key in turn.topics)


def as_order_details(turn: Turn) -> Turn | None:
    """A message that is nothing but an order's number or its contact."""
    mentions, last = turn.triage.mentions, turn.state.topic
    rest = (
        turn.triage.text.casefold().replace(mentions.email, "").replace(mentions.order_number.casefold(), "")
    )
    if any(map(str.isalpha, rest)):
        return None
    topic = None
    if mentions.order_number:
        topic = next(filter(turn.reports_order_status, turn.book.topics), None)
    elif mentions.contacts:
        recent = (key for key in (last, turn.ticket_topic) if key in turn.book.topics)
        topic = next((key for key in recent if Tool.ORDER_STATUS in turn.tools(key)), None)
    return replace(turn, topics=(topic,), is_plain_answer=True) if topic else None


def as_rude_order_question(turn: Turn) -> Turn | None:
    """An insult that names an order, or follows the news that it is late, is still about the order."""
    if [turn.kind(key) for key in turn.topics] != [TopicKind.PROVOCATION]:
        return None
    topic = next(filter(turn.reports_order_status, turn.book.topics), None)
    is_after_news = turn.follows_ticket and turn.ticket_topic == topic
    if not (topic and (turn.triage.mentions.order_number or is_after_news)):
        return None
    return replace(turn, topics=(topic, *turn.topics))
