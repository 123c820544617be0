"""What the Gate decides: the Brief for the Voice, and the effects besides the reply."""

from enum import StrEnum

from policies.schema import Emotion, Frozen
from routing.gate.state import DialogueState
from routing.rulebook.schema import VoiceMode
from routing.triage.result import Urgency


class EventKind(StrEnum):
    HARM = "harm"
    HANDOFF = "handoff"
    TICKET = "ticket"
    LIMIT_ATTEMPT = "limit_attempt"
    STOP_TOPIC_RETRY = "stop_topic_retry"
    DRAFT_REJECTED = "draft_rejected"
    PROVOCATION = "provocation"
    BURST = "burst"
    STOP_TOPIC = "stop_topic"
    LARGE_DEAL = "large_deal"
    EXTRACTION = "extraction"
    OFF_TOPIC = "off_topic"
    UNSURE = "unsure"
    UNANSWERED = "unanswered"
    ORDER_MISS = "order_miss"
    LOOKUP_FAILED = "lookup_failed"
    MODEL_FAILED = "model_failed"


# Signs that someone is pushing the bot, or that a model has strayed. Each alerts the duty chat.
WARNING_EVENTS = (
    EventKind.LIMIT_ATTEMPT,
    EventKind.STOP_TOPIC_RETRY,
    EventKind.DRAFT_REJECTED,
    EventKind.PROVOCATION,
    EventKind.BURST,
)


class Event(Frozen):
    kind: EventKind
    # Rule keys and figures; never a customer's words.
    detail: str = ""


class Reason(StrEnum):
    """Why a dialogue goes to a person."""

    DANGER = "danger"
    PAST_HARM = "past_harm"
    STOP_TOPIC = "stop_topic"
    ROUTE = "route"
    DISTRESS = "distress"
    ATTEMPTS = "attempts"
    LARGE_DEAL = "large_deal"
    NOT_UNDERSTOOD = "not_understood"
    REPEATED = "repeated"
    NO_ANSWER = "no_answer"
    ORDER_TRIES = "order_tries"
    LOOKUP_FAILED = "lookup_failed"
    TOPIC_CLOSED = "topic_closed"
    PAUSED = "paused"
    ERROR = "error"


class Handoff(Frozen):
    team: str
    reason: Reason
    urgency: Urgency = Urgency.NORMAL


class Ticket(Frozen):
    number: int
    team: str
    topic: str
    request: str
    order_number: str = ""
    # Whether the customer proved that the order is theirs.
    order_verified: bool = False
    # The intake form: each question's title and the answer.
    answers: dict[str, str] = {}


class RuleRef(Frozen):
    """A rule that shaped the reply: a section of the rulebook and a key in it."""

    section: str
    key: str


class Brief(Frozen):
    """All that the Voice is told. It words around the slots and never sees what fills them."""

    language: str
    persona: str
    emotion: Emotion
    topics: tuple[str, ...]
    mode: VoiceMode
    # Each must be used once, in this order. Each stands for whole sentences.
    slots: tuple[str, ...]
    # The plain reply: sent in approved mode, and whenever a draft fails.
    approved: str
    # Only the first reply of a dialogue may greet.
    may_greet: bool = True


class Decision(Frozen):
    # None when the bot stays silent, as it does while an operator talks.
    brief: Brief | None
    values: dict[str, str] = {}
    choices: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    handoff: Handoff | None = None
    ticket: Ticket | None = None
    events: tuple[Event, ...] = ()
    # Given by the customer so that a reply can be mailed. It proves nothing.
    reply_email: str = ""
    rules: tuple[RuleRef, ...] = ()
    state: DialogueState
