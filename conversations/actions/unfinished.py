"""A request whose customer fell silent before the bot could make its ticket."""

from datetime import datetime

from conversations.actions.handoffs import hand_over
from conversations.actions.journal import changing
from conversations.models import Conversation
from routing.gate.events import Reason
from routing.state import Awaits, Status


def hand_over_if_unfinished(conversation: Conversation, since: datetime, team: str) -> None:
    with changing(conversation):
        state = conversation.state
        is_idle = conversation.status == Status.BOT and conversation.updated_at < since
        if is_idle and any(held and held.awaits is Awaits.INTAKE for held in (state.pending, state.parked)):
            conversation.state = state.model_copy(update={"pending": None, "parked": None})
            hand_over(conversation, team, Reason.ROUTE)
