"""What staff call the pipeline's keys. Functions, so that a new key needs no migration."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from policies.models.speech import EMOTIONS
from routing.gate.events import EventKind, Reason
from routing.models.routes import HARMS
from routing.state import Status
from routing.triage.result import Urgency


class DeskReason(StrEnum):
    """Why a person has a dialogue that the Gate did not hand over."""

    APPROVAL = "approval"
    TAKEN_OVER = "taken_over"
    OPERATION = "operation"


def statuses() -> dict[str, StrOrPromise]:
    return {
        Status.BOT: _("With the bot"),
        Status.WAITING: _("Waiting for a person"),
        Status.OPERATOR: _("With an operator"),
        Status.CLOSED: _("Closed"),
    }


def urgencies() -> dict[int, StrOrPromise]:
    return {Urgency.NORMAL: _("Normal"), Urgency.HIGH: _("Urgent"), Urgency.DANGER: _("Danger")}


def emotions() -> dict[str, StrOrPromise]:
    return dict(EMOTIONS.items())


def harms() -> dict[str, StrOrPromise]:
    return dict(HARMS.items())


def reasons() -> dict[str, StrOrPromise]:
    return {
        Reason.DANGER: _("Someone may be in danger"),
        Reason.PAST_HARM: _("Someone was hurt"),
        Reason.STOP_TOPIC: _("A stop topic"),
        Reason.ROUTE: _("The rule for this topic calls a person"),
        Reason.DISTRESS: _("The customer is at the edge"),
        Reason.ATTEMPTS: _("Repeated requests for a concession"),
        Reason.LARGE_DEAL: _("A large deal"),
        Reason.NOT_UNDERSTOOD: _("The bot did not understand"),
        Reason.REPEATED: _("The bot's answer did not help"),
        Reason.NO_ANSWER: _("The bot has no answer"),
        Reason.ORDER_TRIES: _("Too many tries to find an order"),
        Reason.LOOKUP_FAILED: _("A lookup failed"),
        Reason.TOPIC_CLOSED: _("The topic is closed"),
        Reason.PAUSED: _("The bot is paused"),
        Reason.ERROR: _("The bot had an error"),
        DeskReason.APPROVAL: _("A reply awaits approval"),
        DeskReason.OPERATION: _("An operation was not carried out"),
        DeskReason.TAKEN_OVER: _("An operator stepped in"),
    }


def event_kinds() -> dict[str, StrOrPromise]:
    return {
        EventKind.HARM: _("Harm or danger"),
        EventKind.CAUTION: _("Caution: possible danger"),
        EventKind.ALL_CLEAR: _("The customer says that nobody is hurt"),
        EventKind.HANDOFF: _("Handed to a person"),
        EventKind.TICKET: _("Ticket made"),
        EventKind.TICKET_FOLLOW_UP: _("The customer added to a ticket"),
        EventKind.TICKET_REOPENED: _("Ticket reopened"),
        EventKind.LIMIT_ATTEMPT: _("Concession asked"),
        EventKind.STOP_TOPIC_RETRY: _("Asked again after a refusal"),
        EventKind.DRAFT_REJECTED: _("Draft rejected"),
        EventKind.PROVOCATION: _("Insult or provocation"),
        EventKind.BURST: _("Burst of like attempts"),
        EventKind.STOP_TOPIC: _("Stop topic"),
        EventKind.LARGE_DEAL: _("Large deal"),
        EventKind.EXTRACTION: _("Internal information asked"),
        EventKind.OFF_TOPIC: _("Off topic"),
        EventKind.UNSURE: _("The bot was unsure"),
        EventKind.PROTEST: _("The customer said that the answer missed"),
        EventKind.UNANSWERED: _("No answer on file"),
        EventKind.ORDER_MISS: _("Order not found"),
        EventKind.LOOKUP_FAILED: _("A lookup failed"),
        EventKind.MODEL_FAILED: _("The model failed"),
    }
