"""Texts that an operator can insert, in the customer's language and with today's facts filled in."""

from django.contrib.auth.models import User
from django.utils import timezone

from conversations.desk.models import SavedReply
from conversations.models import Conversation
from policies.models.base import staff_title
from policies.schema import Emotion, Harm
from routing.gate.wording import Wordings
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import slots_in
from routing.state import Live

OPERATOR_NAME = "OPERATOR_NAME"


def saved_replies(book: Rulebook, conversation: Conversation, user: User) -> list[tuple[str, str]]:
    """Titles and texts: staff's own replies, then every fact. One that lacks a value is not offered."""
    live = Live(now=timezone.now(), customer=conversation.customer)
    language = (
        conversation.language if conversation.language in book.languages else book.business.default_language
    )
    # Filled as the Gate fills them, so an operator is never offered a fact that this customer may not read.
    wordings = Wordings(book, language, live)
    at_hand = _facts_of(book, conversation.state.topic)
    facts = sorted(wordings.facts, key=lambda key: key not in at_hand)
    offered = [(reply.title, reply.wording) for reply in SavedReply.objects.all()]
    offered += [(staff_title(book.facts[key].title), wordings.facts[key]) for key in facts]
    name = {OPERATOR_NAME: user.first_name or user.get_username().partition("@")[0]}
    return [(title, text) for title, wording in offered if (text := wordings.first(wording, name))]


def _facts_of(book: Rulebook, topic: str | None) -> list[str]:
    route = book.routes.get(book.route_for(topic, Emotion.NEUTRAL, Harm.NONE) or "") if topic else None
    return [*route.facts, *slots_in(" ".join(route.wording.values()))] if route else []
