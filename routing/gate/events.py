"""The effects of a decision besides the reply: events, a handoff and a ticket."""

from enum import StrEnum

from policies.schema import Frozen
from routing.triage.result import Urgency


class EventKind(StrEnum):
    HARM = "harm"
    CAUTION = "caution"
    ALL_CLEAR = "all_clear"
    HANDOFF = "handoff"
    TICKET = "ticket"
    TICKET_FOLLOW_UP = "ticket_follow_up"
    TICKET_REOPENED = "ticket_reopened"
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
    PROTEST = "protest"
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
