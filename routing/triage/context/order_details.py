"""An order's number or contact, given with no word that says what it is."""

from language.order_numbers import loose_order_number
from routing.rulebook.schema import QuestionKind, Tool, TopicKind
from routing.state import Awaits
from routing.triage.context.utterance import Utterance


def with_loose_order_number(message: Utterance) -> Utterance:
    """In "why was 10023 cancelled" and "found it, 10023", only the subject shows what the number is."""
    mentions = message.triage.mentions
    if mentions.order_number or mentions.sums or not _expects_order_number(message):
        return message
    mentions = mentions.model_copy(update={"order_number": loose_order_number(message.triage.text)})
    return message.retriaged(mentions=mentions)


def _expects_order_number(message: Utterance) -> bool:
    pending = message.state.pending
    if pending and pending.question:
        return message.book.questions[pending.question].kind is QuestionKind.ORDER
    if pending and pending.awaits is Awaits.ORDER:
        return True
    if message.state.order.number:
        # Another long number is as likely a postcode, unless the talk is only of where orders are.
        return all(
            key and message.reports_order_status(key)
            for key in (message.state.topic, *(message.topics or [None]))
        )
    return any(Tool.ORDER_STATUS in message.tools(key) for key in message.topics)


def as_order_details(message: Utterance) -> Utterance | None:
    """A message that is nothing but an order's number or its contact."""
    mentions, last = message.triage.mentions, message.state.topic
    rest = (
        message.triage.text.casefold()
        .replace(mentions.email, "")
        .replace(mentions.order_number.casefold(), "")
    )
    if any(map(str.isalpha, rest)):
        return None
    topic = None
    if mentions.order_number:
        topic = next(filter(message.reports_order_status, message.book.topics), None)
    elif mentions.contacts:
        recent = (key for key in (last, message.ticket_topic) if key in message.book.topics)
        topic = next((key for key in recent if Tool.ORDER_STATUS in message.tools(key)), None)
    return message.about(topic, is_plain_answer=True) if topic else None


def as_rude_order_question(message: Utterance) -> Utterance | None:
    """An insult that names an order, or follows the news that it is late, is still about the order."""
    is_insult = [message.kind(key) for key in message.topics] == [TopicKind.PROVOCATION]
    if not (is_insult or (message.triage.abusive and not message.topics)):
        return None
    topic = next(filter(message.reports_order_status, message.book.topics), None)
    is_after_news = message.follows_ticket and message.ticket_topic == topic
    if not (topic and (message.triage.mentions.order_number or is_after_news)):
        return None
    return message.about(topic, *message.topics)
