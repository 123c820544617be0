"""What a delivery can be about, what can go wrong with it, and what staff call these."""

from enum import StrEnum

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conversations.models.event import TICKET_KINDS
from conversations.models.labels import event_kinds
from infra.outbox import INTERNAL_ERROR
from routing.gate.events import WARNING_EVENTS, EventKind

# Harm and handoffs alert as well, from the handoff itself, since a transfer records no event.
ALERTING_EVENTS = (*WARNING_EVENTS, *TICKET_KINDS, EventKind.ALL_CLEAR)


class Kind(StrEnum):
    """Besides the alerting events."""

    DANGER = "danger"
    HARM = "harm"
    HANDOFF = "handoff"
    OVERDUE = "overdue"
    SUPERVISOR = "supervisor"
    OVERDUE_TICKET = "overdue_ticket"
    PROVIDER = "provider"
    TEST = "test"
    MESSAGE = "message"
    CLOSE = "close"


class Problem(StrEnum):
    NO_CHANNEL = "no_channel"
    NO_MAIL_SERVER = "no_mail_server"
    SWITCHED_OFF = "switched_off"
    UNREADABLE = "unreadable"
    UNREACHABLE = "unreachable"
    NOT_PUBLIC = "not_public"
    NO_CHAT = "no_chat"
    REFUSED = "refused"
    PARTLY = "partly"
    NOT_SIGNED_IN = "not_signed_in"
    READ_ELSEWHERE = "read_elsewhere"
    CANNOT_SEND = "cannot_send"
    BLOCKED = "blocked"
    TOO_MANY = "too_many"
    DISCONNECTED = "disconnected"
    ERROR = INTERNAL_ERROR


def kinds() -> dict[str, StrOrPromise]:
    """The gravest first."""
    return {
        Kind.DANGER: _("Someone may be in danger"),
        Kind.HARM: _("Someone was hurt"),
        EventKind.BURST: event_kinds()[EventKind.BURST],
        Kind.HANDOFF: _("Handed to a person"),
        Kind.OVERDUE: _("A customer is still waiting"),
        Kind.SUPERVISOR: _("A customer is still waiting after a reminder"),
        Kind.OVERDUE_TICKET: _("A ticket is past the time that the bot promised"),
        **{kind: event_kinds()[kind] for kind in ALERTING_EVENTS},
        Kind.PROVIDER: _("Trouble with the model"),
        Kind.TEST: _("Test alert"),
        Kind.MESSAGE: _("Message"),
        Kind.CLOSE: _("Conversation closed"),
    }


def problems() -> dict[str, StrOrPromise]:
    return {
        Problem.NO_CHANNEL: _("No alert channel is set up"),
        Problem.NO_MAIL_SERVER: _("No mail server is set up (EMAIL_URL)"),
        Problem.SWITCHED_OFF: _("The webhook was switched off or deleted"),
        Problem.UNREADABLE: _("The server's secret key has changed, so type the address again"),
        Problem.UNREACHABLE: _("Could not connect or sign in"),
        Problem.NOT_PUBLIC: _(
            "Could not connect. A private address needs SUPPORTBOT_ALLOW_PRIVATE_ADDRESSES"
        ),
        Problem.NO_CHAT: _("The address names no chat. Add its ID: tgram://BOT_TOKEN/CHAT_ID"),
        Problem.REFUSED: _("The receiver refused it"),
        Problem.PARTLY: _("Only some of the address's recipients got it"),
        Problem.NOT_SIGNED_IN: _("The token or password was not accepted"),
        Problem.READ_ELSEWHERE: _("Another program is reading this bot's messages"),
        Problem.CANNOT_SEND: _("Mail can be read, but the SMTP server could not be reached"),
        Problem.BLOCKED: _("The customer has blocked the bot, or their address is gone"),
        Problem.TOO_MANY: _("Too many messages were sent in a short time"),
        Problem.DISCONNECTED: _("The customer's channel was switched off or deleted"),
        Problem.ERROR: _("An internal error: see the log"),
    }


def describe_problem(problem: str, http_status: int | None) -> str:
    return f"{problems()[problem]} (HTTP {http_status})" if http_status else str(problems()[problem])


def languages() -> dict[str, str]:
    return dict(settings.LANGUAGES)
