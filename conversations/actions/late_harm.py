"""Harm that a model finds in a message which has had its ordinary answer."""

from conversations.actions.handoffs import hand_over
from conversations.actions.journal import add_message, changing, record_event
from conversations.models import Message
from policies.schema import Harm
from routing import live
from routing.gate.events import EventKind
from routing.pipeline import harm_reply
from routing.store import current
from routing.triage.context.utterance import Utterance
from routing.triage.read import utterance_of
from routing.triage.result import Danger, Triage


def as_read(message: Message) -> Utterance:
    """An answered message, in its dialogue as that stands now."""
    conversation, trace = message.conversation, message.trace
    now = live.snapshot(status=conversation.status, customer=conversation.customer, is_journaled=True)
    return utterance_of(current().book, trace.triage if trace else Triage(text=""), conversation.state, now)


def report_late_harm(message: Message, harm: Harm, danger: Danger) -> None:
    """Sends the safety wording as a further reply, and hands over. A second report changes nothing."""
    conversation, read = message.conversation, as_read(message).harmed(harm, danger)
    reply, decision = harm_reply(read)
    if trace := message.trace:
        message.trace = trace.model_copy(update={"triage": read.triage})
    with changing(conversation):
        unreported = Message.objects.filter(pk=message.pk, harm=Harm.NONE)
        if not unreported.update(harm=harm, trace_data=message.trace_data):
            return
        record_event(conversation, EventKind.HARM, harm, message)
        handoff = conversation.open_handoff()
        if (handoff and handoff.is_danger and conversation.state.in_danger) or not decision.handoff:
            return
        add_message(
            conversation, Message.Author.BOT, text=reply, choices=list(decision.choices), is_safety=True
        )
        changes = decision.state.model_dump(include={"in_danger", "topic"}) | {"pending": None}
        conversation.state = conversation.state.model_copy(update=changes)
        # A reply that is being worked out cannot commit, and is worked out again for the new state.
        conversation.lease = conversation.lease_until = None
        wanted = decision.handoff
        if hand_over(conversation, wanted.team, wanted.reason, wanted.urgency):
            record_event(conversation, EventKind.HANDOFF, wanted.reason, message)
