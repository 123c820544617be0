"""The private note that tells Chatwoot's agents what the bot understood."""

from django.conf import settings
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from conversations.desk.titles import team_title, topic_title
from conversations.models import Handoff, Message
from routing.store import current_book

LATEST_MESSAGES = 50


def handoff_note(handoff: Handoff) -> str:
    book, conversation = current_book(), handoff.conversation
    latest = conversation.messages.defer("trace_data").order_by("-pk")[:LATEST_MESSAGES]
    read = [message for message in latest if message.author == Message.Author.CUSTOMER and message.emotion]
    topics = dict.fromkeys(message.topic for message in read if message.topic)
    with translation.override(book.business.default_language):
        rows = [
            (_("Why"), handoff.get_reason_display()),
            (_("Urgency"), handoff.get_urgency_display()),
            (_("Team"), handoff.team and team_title(book, handoff.team)),
            (_("Topics"), ", ".join(topic_title(book, topic) for topic in topics)),
            (_("Emotion"), read[0].get_emotion_display() if read else ""),
            (_("Proved to be theirs"), conversation.state.order.proven_number),
        ]
        for ticket in conversation.tickets.filter(resolved_at=None):
            rows += [(f"{_('Ticket')} {ticket}", ticket.request), *ticket.answers.items()]
        page = reverse("admin:conversations_conversation_change", args=[conversation.pk])
        lines = [f"- {title}: {' '.join(value.split())}" for title, value in rows if value]
        return "\n".join(
            [_("The bot has handed this conversation over."), *lines, "", settings.PUBLIC_URL + page]
        )
