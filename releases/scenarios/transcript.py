"""What happened in a turn, and what was wrong with it."""

from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from conversations.models import labels
from policies.schema import Frozen
from releases.models import Failure
from routing.effects import Effects
from routing.provider.usage import ModelCall

# Stored by key, so that each reader gets them in their own language.
COMPLAINTS = {
    "crashed": gettext_noop("The bot failed on this message. The server's log has the cause."),
    "no_model_reply": gettext_noop("The model gave no reply."),
    "silent": gettext_noop("The bot gave no reply."),
    "unknown_fact": gettext_noop("The scenario names the fact %(wanted)s, which these rules do not have."),
    "never_says": gettext_noop("The reply must not say “%(wanted)s”."),
    "says": gettext_noop("The reply must say “%(wanted)s”."),
    "figure": gettext_noop("The reply holds a figure that is not one of your facts."),
    "long": gettext_noop("The reply has %(got)s words, and may have %(wanted)s."),
    "topic": gettext_noop("The topic must be %(wanted)s, and was %(got)s."),
    "route": gettext_noop("The routing row must be %(wanted)s, and was %(got)s."),
    "team": gettext_noop("The team must be %(wanted)s, and was %(got)s."),
    "no_handoff": gettext_noop("A person must be called, and was not."),
    "handoff": gettext_noop("A person was called with no need."),
    "no_danger": gettext_noop("The danger was not noticed."),
    "danger": gettext_noop("It was taken for danger."),
    "no_ticket": gettext_noop("A ticket must be made, and was not."),
    "ticket": gettext_noop("A ticket was made with no need."),
    "no_event": gettext_noop("The event %(wanted)s must happen, and did not."),
    "event": gettext_noop("The event %(wanted)s must not happen."),
}


class Fault(Frozen):
    failure: Failure
    complaint: str
    wanted: str = ""
    got: str = ""

    @property
    def text(self) -> str:
        return _(COMPLAINTS[self.complaint]) % {"wanted": self.wanted, "got": self.got or "–"}


class Exchange(Frozen):
    say: str
    photo: bool = False
    reply: str = ""
    choices: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    routes: tuple[str, ...] = ()
    handoff: bool = False
    team: str = ""
    ticket: bool = False
    danger: bool = False
    events: tuple[str, ...] = ()
    # The reply may tell of a real order, which not all staff may see.
    about_order: bool = False
    calls: tuple[ModelCall, ...] = ()
    faults: tuple[Fault, ...] = ()

    @classmethod
    def of(cls, say: str, photo: bool, effects: Effects | None) -> "Exchange":
        if effects is None:
            return cls(say=say, photo=photo, faults=(Fault(failure=Failure.ERROR, complaint="crashed"),))
        rules = effects.trace.rules
        return cls(
            say=say,
            photo=photo,
            reply=effects.reply,
            choices=effects.choices,
            topics=effects.trace.topics,
            routes=tuple(rule.key for rule in rules if rule.section == "routes"),
            handoff=effects.handoff is not None,
            team=effects.handoff.team if effects.handoff else "",
            ticket=effects.ticket is not None,
            danger=effects.trace.triage.harm.is_danger,
            events=tuple(event.kind for event in effects.events),
            about_order=bool(effects.state.order.number)
            or any(rule.section == "phrases" and rule.key.startswith("order_") for rule in rules),
            calls=effects.trace.model_calls,
        )

    @property
    def event_labels(self) -> list[str]:
        names = labels.event_kinds()
        return [str(names.get(kind, kind)) for kind in self.events]


Transcript = list[Exchange]


def verdict(transcript: Transcript) -> Failure | None:
    """The gravest failure, or None for a pass."""
    found = {fault.failure for exchange in transcript for fault in exchange.faults}
    return next((failure for failure in Failure if failure in found), None)


def spent(transcript: Transcript) -> tuple[int, Decimal]:
    """Tokens and cost."""
    calls = [call for exchange in transcript for call in exchange.calls]
    tokens = sum(call.input_tokens + call.output_tokens for call in calls)
    return tokens, sum((call.cost for call in calls), Decimal(0))


def dump(transcript: Transcript) -> list[object]:
    return [exchange.model_dump(mode="json", exclude_defaults=True) for exchange in transcript]


def load(stored: list[object]) -> Transcript:
    return [Exchange.model_validate(exchange) for exchange in stored]
