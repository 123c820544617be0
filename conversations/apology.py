"""What the customer gets when the pipeline fails. It must work even if the rules do not."""

import logging

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from conversations.models import Message
from language.detect import detect_language
from policies.schema import Harm
from routing import pipeline
from routing.effects import Effects, Trace
from routing.gate.events import Event, EventKind, Handoff, Reason
from routing.store import current
from routing.triage.result import Triage, Urgency

logger = logging.getLogger(__name__)


def apology(question: Message, team: str) -> Effects:
    contacts = local_danger_reply(question)
    events = [Event(kind=EventKind.HANDOFF, detail=Reason.ERROR)]
    if contacts:
        events.append(Event(kind=EventKind.HARM, detail=Harm.UNCLEAR))
    with translation.override(_language(question)):
        sorry = _(
            "Sorry, I could not process your message. I have passed it to a person, who will reply here."
        )
    return Effects(
        reply=contacts or sorry,
        # Nothing has read the message, so it may be urgent.
        handoff=Handoff(team=team, reason=Reason.ERROR, urgency=Urgency.HIGH),
        events=tuple(events),
        state=question.conversation.state,
        trace=Trace(revision=None, triage=Triage(text="", harm=Harm.UNCLEAR if contacts else Harm.NONE)),
    )


def local_danger_reply(question: Message) -> str:
    try:
        return pipeline.danger_reply(
            current(), question.text, question.conversation.language, is_journaled=True
        )
    except Exception:
        logger.exception("Could not check for danger")
        return ""


def _language(question: Message) -> str:
    known = dict(settings.LANGUAGES)
    guesses = (detect_language(question.text, known), question.conversation.language)
    return next((guess for guess in guesses if guess in known), settings.LANGUAGE_CODE)
