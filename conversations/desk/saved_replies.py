"""Texts that an operator can insert, in the customer's language and with today's facts filled in."""

from django.contrib.auth.models import User
from django.utils import timezone

from conversations.desk.models import SavedReply
from conversations.models import Conversation
from routing.gate.reply import Reply
from routing.gate.state import Live
from routing.gate.turn import read_turn
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import slots_in
from routing.triage.result import Triage

OPERATOR_NAME = "OPERATOR_NAME"


def saved_replies(book: Rulebook, conversation: Conversation, user: User) -> list[tuple[str, str]]:
    """Titles and texts: staff's own replies, then every fact. One that lacks a value is not offered."""
    live = Live(now=timezone.now(), customer=conversation.customer)
    state = conversation.state.model_copy(update={"language": conversation.language})
    # The Gate fills them, so an operator is never offered a fact that this customer may not read.
    gate = Reply(read_turn(book, Triage(text=""), state, live))
    wordings = [(reply.title, reply.wording) for reply in SavedReply.objects.all()]
    wordings += [(book.facts[key].title, gate.facts[key]) for key in _facts(gate)]
    name = {OPERATOR_NAME: user.first_name or user.get_username().partition("@")[0]}
    return [(title, text) for title, wording in wordings for text in list(gate.worded(wording, name))[:1]]


def _facts(gate: Reply) -> list[str]:
    """Those of the dialogue's topic come first."""
    topic = gate.turn.state.topic
    route = gate.turn.route(topic) if topic else None
    at_hand = [*route.facts, *slots_in(" ".join(route.wording.values()))] if route else []
    return sorted(gate.facts, key=lambda key: key not in at_hand)
