"""An order's number or contact, given with no word that says what it is."""

from datetime import date

from language.cues import asks_openly, is_question
from language.days_ahead import deadline_in
from language.order_numbers import loose_order_number, ticket_number
from routing.rulebook.schema import Tool, TopicKind
from routing.state import Awaits
from routing.triage.context.codes import awaits_number
from routing.triage.context.utterance import Utterance


def with_loose_order_number(message: Utterance) -> Utterance:
    """In "why was 10023 cancelled" and "found it, 10023", only the subject shows what the number is."""
    mentions = message.triage.mentions
    if (
        mentions.order_number
        or mentions.sums
        or _is_only_phone(message)
        or not _expects_order_number(message)
    ):
        return message
    mentions = mentions.model_copy(update={"order_number": loose_order_number(message.triage.text)})
    return message.retriaged(mentions=mentions)


def _is_only_phone(message: Utterance) -> bool:
    return "".join(filter(str.isdecimal, message.triage.text)) == message.triage.mentions.phone


def _expects_order_number(message: Utterance) -> bool:
    pending = message.state.pending
    if awaits_number(message) or (pending and pending.question):
        return awaits_number(message)
    if pending and pending.is_proposed:
        return False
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
        topic = _status_topic(message)
    elif mentions.contacts:
        recent = (key for key in (last, message.ticket_topic) if key in message.book.topics)
        topic = next((key for key in recent if Tool.ORDER_STATUS in message.tools(key)), None)
    return message.about(topic, is_plain_answer=True) if topic else None


def as_rude_order_question(message: Utterance) -> Utterance | None:
    """An insult that names an order, or follows the news that it is late, is still about the order."""
    is_insult = [message.kind(key) for key in message.topics] == [TopicKind.PROVOCATION]
    if not (is_insult or (message.triage.abusive and not message.topics)):
        return None
    topic = _status_topic(message)
    is_after_news = message.follows_ticket and message.ticket_topic == topic
    if not (topic and (message.triage.mentions.order_number or is_after_news)):
        return None
    return message.about(topic, *message.topics)


def as_earlier_ticket(message: Utterance) -> Utterance | None:
    """ "Any news on request 41?", of a ticket from another conversation."""
    pending, number = message.state.pending, ticket_number(message.triage.text)
    if pending and pending.awaits is Awaits.TICKET and message.triage.mentions.contacts:
        return message.about(ticket_number=number or int(pending.request), is_plain_answer=True)
    # "Can I change ticket 4417?" is about what the business sells.
    is_elsewhere = message.triage.is_sure and any(
        message.kind(key) is TopicKind.ORDINARY
        and not message.takes_request(key)
        and not message.reports_order_status(key)
        for key in message.topics
    )
    is_new = number is not None and number not in message.state.tickets.numbers.values()
    if not is_new or is_elsewhere or message.is_guarded or (pending and pending.question):
        return None
    return message.about(ticket_number=number, is_plain_answer=True)


def deadline_asked(message: Utterance) -> date | None:
    """In this message, or in the one that the record's details were asked for."""
    waiting = message.continues if message.continues and message.continues.awaits is Awaits.ORDER else None
    texts = (message.triage.text, waiting.request if waiting else "")
    days = (deadline_in(text, message.today) for text in texts if is_question(text) and not asks_openly(text))
    return next(filter(None, days), None)


def as_own_deadline(message: Utterance) -> Utterance | None:
    """ "Will it come by Friday?" is about their order, where one is known, and not the usual lead time."""
    if not (message.order_number and deadline_asked(message)) or message.is_guarded:
        return None
    last, topic = message.state.topic, _status_topic(message)
    is_other = message.is_likely and not any(map(message.lead_times, message.topics))
    if not topic or is_other or not (message.triage.mentions.order_number or last == topic):
        return None
    return message.about(topic, is_follow_up=last == topic)


def _status_topic(message: Utterance) -> str | None:
    topics = list(filter(message.reports_order_status, message.book.topics))
    kind = message.named_kind or message.record_kind_of(())
    return next((key for key in topics if message.record_kind_of([key]) == kind), next(iter(topics), None))
