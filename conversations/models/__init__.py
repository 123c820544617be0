from conversations.models.conversation import Conversation
from conversations.models.event import Event
from conversations.models.handoff import Handoff
from conversations.models.message import Message
from conversations.models.ticket import Ticket

__all__ = ["Conversation", "Event", "Handoff", "Message", "Ticket"]
