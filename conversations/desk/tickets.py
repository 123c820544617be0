from django.contrib.auth.models import User

from conversations.actions.follow_up import resolve_ticket
from conversations.actions.journal import add_message, changing
from conversations.actions.operator import checked
from conversations.models import Message, Ticket


def answer_ticket(user: User, ticket: Ticket, answer: str) -> None:
    """Resolve it and write to the customer. Unlike a reply, it leaves the chat with whoever has it."""
    text, conversation = checked(answer), ticket.conversation
    with changing(conversation):
        resolve_ticket(user, ticket, text)
        add_message(conversation, Message.Author.OPERATOR, operator=user, text=text)
