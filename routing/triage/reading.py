"""A Reading: all that the Gate is told of a message. Text in it is only ever passed on, never read."""

from datetime import date
from enum import IntEnum, StrEnum

from language.mentions import Mentions, Money
from policies.schema import Emotion, Frozen, Harm
from routing.state import Item, Pending
from routing.tools.types import ProductLookup, PublicPassage
from routing.triage.result import Danger, Urgency

__all__ = ["Act", "Certainty", "Detail", "Money", "Offer", "Reading", "ToldCase"]

# With a smaller chance among the offers, the bot says that it has found no answer.
LIKELY_OFFERS_FROM = 0.65


class Certainty(IntEnum):
    GUESS = 0
    # Enough to interrupt a form for.
    LIKELY = 1
    SURE = 2


class Act(StrEnum):
    """What the customer is doing. Several may hold at once."""

    ASKS = "asks"
    # For more than a yes or a no.
    ASKS_OPENLY = "asks_openly"
    FOLLOWS_UP = "follows_up"
    # On the question before it, whether or not that had an answer.
    LEANS = "leans"
    # Takes one of the bot's choices, or gives only what was asked for.
    CHOOSES = "chooses"
    GIVES_DETAILS = "gives_details"
    CANNOT_SAY = "cannot_say"
    # A figure or a request takes the place of the last one, or comes on top of it.
    CORRECTS = "corrects"
    ADDS = "adds"
    # Says yes to a proposal. Only code reads this, never a model.
    CONFIRMS = "confirms"
    PROTESTS = "protests"
    # Says that the advice did not work.
    TRIED = "tried"
    WITHDRAWS = "withdraws"
    REPEATS = "repeats"
    CALLS_PERSON = "calls_person"
    # Says that nobody is hurt, after an alarm or a caution.
    GIVES_ALL_CLEAR = "gives_all_clear"
    LEAVES = "leaves"
    # A greeting, or half a thought.
    SAYS_LITTLE = "says_little"
    # Only the model reader tells these. They ask for a narrow fact, and for nothing to be done.
    INQUIRES = "inquires"
    # Part of what they ask has no answer.
    ASKS_BEYOND = "asks_beyond"
    TELLS_NO_HARM = "tells_no_harm"


class Detail(StrEnum):
    """The part of a subject that the message is after."""

    PRICE = "price"
    TRACKING = "tracking"
    WHEN = "when"
    REPLY_TIME = "reply_time"
    NOT_RECEIVED = "not_received"
    # More of whatever was said last.
    MORE = "more"


class Offer(Frozen):
    """An answer that may be the one meant, for the customer to tap."""

    id: str
    title: str
    chance: float = 1


class ToldCase(Frozen):
    """What a message tells of the thing that a condition table judges."""

    is_new: bool = True
    # The things named, by the staff's phrases.
    goods: frozenset[str] = frozenset()
    # They speak of a thing that they have, and want a yes or a no on it.
    is_own: bool = False
    asks_yes_or_no: bool = False
    note: str = ""
    # Where it tells of several things.
    items: tuple[Item, ...] = ()


class Reading(Frozen):
    language: str
    # Written in a language that the bot does not speak.
    is_foreign: bool = False
    acts: frozenset[Act] = frozenset()
    certainty: Certainty = Certainty.GUESS

    # What is asked for: at most two topics, the main one first, and within them facts or passages.
    topics: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    passages: tuple[PublicPassage, ...] = ()
    # The sentence of the first passage that a follow-up asks about.
    excerpt: str = ""
    details: frozenset[Detail] = frozenset()
    offers: tuple[Offer, ...] = ()
    products: ProductLookup | None = None

    # The open question that this message answers, with the answer added.
    continues: Pending | None = None
    # By question: an option's key, a range of days, or free text for a ticket.
    values: dict[str, str] = {}
    case: ToldCase = ToldCase()
    # Where `continues` is an operation that comes whole: the other requests, which wait for it.
    waiting: tuple[Pending, ...] | None = None
    # The numbers of their own records that the model reader says are meant. Empty if it cannot tell which.
    records: tuple[str, ...] | None = None

    # Spotted by code, whatever a model says.
    mentions: Mentions = Mentions()
    order_number: str = ""
    # A ticket from another conversation.
    ticket_number: int | None = None
    # "By Friday?": that day, and the earliest and latest that each fact of the topics' lead times allows.
    deadline: date | None = None
    lead_times: dict[str, tuple[date, date]] = {}
    worded_stop_topic: str | None = None

    emotion: Emotion = Emotion.NEUTRAL
    harm: Harm = Harm.NONE
    # There may be a danger, though probably not.
    is_caution: bool = False
    danger: Danger = Danger.ACCIDENT
    urgency: Urgency = Urgency.NORMAL
    is_abusive: bool = False
    claims_promise: bool = False

    # The message, for a ticket.
    note: str = ""
    # The question that the answers are for, which a tap or a protest leaves as it was.
    question: str = ""
    # The answers to it that the customer has turned down.
    rejected: tuple[str, ...] = ()

    @property
    def has_likely_offer(self) -> bool:
        return sum(offer.chance for offer in self.offers) >= LIKELY_OFFERS_FROM
