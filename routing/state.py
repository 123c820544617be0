"""What is remembered of a dialogue, and the live facts that each message is handed."""

import hashlib
from datetime import datetime
from decimal import Decimal
from enum import StrEnum

from pydantic import BaseModel, ConfigDict, Field

from language.mentions import Money
from policies.schema import Frozen
from routing.tools.types import Customer

# The value of a question that the customer passed over.
SKIPPED = ""


def fingerprint(text: str) -> str:
    """How `Talk.said` remembers a text."""
    return hashlib.blake2s(text.strip().encode(), digest_size=5).hexdigest()


class Status(StrEnum):
    BOT = "bot"
    WAITING = "waiting"
    OPERATOR = "operator"
    CLOSED = "closed"


class Awaits(StrEnum):
    CHOICE = "choice"
    ORDER = "order"
    PRODUCT = "product"
    CONDITION = "condition"
    INTAKE = "intake"
    OPERATION = "operation"
    EMAIL = "email"
    # The proof for a ticket from another conversation, whose number is the `request`.
    TICKET = "ticket"


class Item(Frozen):
    """One of several things in a case, which has its own answers and its own verdict."""

    name: str
    # By the staff's phrases.
    goods: tuple[str, ...] = ()
    answers: dict[str, str] = {}
    is_settled: bool = False
    is_allowed: bool = False
    # Its place among the record's items, once an operation has picked it.
    line: int | None = None
    sku: str = ""
    quantity: Decimal | None = None

    @property
    def label(self) -> str:
        return f"{self.name[:1].upper()}{self.name[1:]}:"


class Pending(Frozen):
    """The question that the bot's last reply left open."""

    awaits: Awaits
    topic: str | None = None
    question: str = ""
    # Each offered choice, and what it stands for.
    choices: dict[str, str] = {}
    answers: dict[str, str] = {}
    # The message that began it, or that named the goods.
    request: str = ""
    # The order that the customer named for this very case.
    order_number: str = ""
    asked_for_contact: bool = False
    # Other questions were asked with it, so a bare yes or no may be meant for any of them.
    is_one_of_several: bool = False
    # They said that the order never came, before it was found.
    denies_receipt: bool = False
    # The facts that they asked about, before it was found.
    facts: tuple[str, ...] = ()
    # Triage only guessed that the customer wanted this form.
    is_guess: bool = False
    # The fingerprint of the verdict last given on this case.
    verdict: str = ""
    # Where there are several, and the place of the one that the question is about.
    items: tuple[Item, ...] = ()
    item: int = 0
    # The one under way, or the first that the verdict offered.
    operation: str = ""
    # Its proposal has been shown, and awaits a yes or a no.
    is_proposed: bool = False
    # The one that its proposal opened.
    ticket: int = 0

    def put_aside(self, order_number: str) -> "Pending":
        """An operation that is to wait its turn. It is proposed anew when that comes."""
        waiting = {"order_number": order_number, "question": "", "choices": {}, "is_proposed": False}
        return self.model_copy(update=waiting)

    @property
    def has_verdict(self) -> bool:
        """The case is settled, and kept only so that the customer can correct it."""
        return self.awaits is Awaits.CONDITION and not (self.question or self.choices)

    @property
    def needs_answer(self) -> bool:
        """A list of products, or an offer to check a case, comes after an answer and needs no reply."""
        return bool(
            self.question
            or self.asked_for_contact
            or self.awaits in (Awaits.CHOICE, Awaits.ORDER, Awaits.OPERATION)
        )


class Part(BaseModel):
    """The Gate changes a copy of the state, never the one that it was given."""

    model_config = ConfigDict(extra="forbid")


class Talk(Part):
    """What has been said."""

    replies: int = 0
    last_reply_at: datetime | None = None
    # Fingerprints of the latest sentences and drafts sent.
    said: tuple[str, ...] = ()
    # The fingerprint of the customer's last message, to notice the same one sent again.
    last_words: str = ""
    # The start of their last message in words, which the next one may lean on.
    story: str = ""
    has_photo: bool = False
    # The latest messages and their replies, for the model reader.
    recent: tuple[tuple[str, str], ...] = ()


class Subject(Part):
    """The last question, and the answers tried on it. An answer's id is a topic's key or an article's."""

    question: str = ""
    given: tuple[str, ...] = ()
    # The narrow fact last given on the subject in hand.
    fact: str = ""
    offered: tuple[str, ...] = ()
    # Those that the customer said were wrong.
    rejected: tuple[str, ...] = ()
    # The last answer given and its question, kept through replies that give none. A follow-up is about them.
    in_hand: str = ""
    asked_as: str = ""
    # The reply held a caution, and in the second case kept its answer back until the customer's all-clear.
    is_cautioned: bool = False
    is_withheld: bool = False


class OrderProof(Part):
    kind: str = ""
    number: str = ""
    contact: str = ""
    # The last pair that an order bore out. No other address is ever mailed unasked.
    proven_number: str = ""
    proven_contact: str = ""
    misses: int = 0
    # The fingerprint of the number and contact that last failed: one typo is one wrong try.
    missed: str = ""


class Goods(Part):
    # The products last listed, and the ones being talked about now.
    listed: tuple[str, ...] = ()
    skus: tuple[str, ...] = ()
    # Of the latest shown.
    names: tuple[str, ...] = ()
    # Words that may name a product which was not looked up: an order's items, a request for a discount.
    named: str = ""
    # A deal may be told in parts, so its figures are kept.
    quantity: int | None = None
    unit_price: Money | None = None


class Tickets(Part):
    # Their numbers by what they are about, so that nothing is ticketed twice.
    numbers: dict[str, int] = {}
    # When an answer to the latest was promised.
    due: datetime | None = None

    def topic_of(self, number: int | None) -> str:
        return next((key.partition(":")[0] for key, each in self.numbers.items() if each == number), "")

    def latest(self, topic: str, order_number: str = "") -> int | None:
        """A ticket or a message that names no order goes with any."""
        wanted = (f"{topic}:", f"{topic}:{order_number}")
        of_topic = {key: number for key, number in self.numbers.items() if key.startswith(wanted[0])}
        return max(
            (each for key, each in of_topic.items() if key in wanted or not order_number), default=None
        )


class LastProposal(Part):
    ticket: int = 0
    topic: str = ""
    # The words that the customer saw. They confirm these and no others.
    summary: str = ""
    is_confirmed: bool = False


class Pressure(Part):
    """The counts that end in calling a person."""

    misses: int = 0
    protests: int = 0
    distress: int = 0
    attempts: int = 0
    # The last message asked for a concession.
    is_haggling: bool = False
    # Topics and stop topics already refused.
    refused: tuple[str, ...] = ()
    # A discount may be asked for in parts. These add up, and a correction replaces the last.
    percents: tuple[Decimal, ...] = ()


class DialogueState(Part):
    language: str = ""
    topic: str | None = None
    pending: Pending | None = None
    # An intake that waits while another question is open.
    parked: Pending | None = None
    # Topics that came while another's question was open. They are offered once it is answered.
    later: tuple[str, ...] = ()
    # Operations that were asked for, and wait for the one under way.
    requests: tuple[Pending, ...] = ()
    # Those that the customer has confirmed, and may yet take back.
    confirmed: tuple[Pending, ...] = ()
    # Danger was reported, and no person has joined yet.
    in_danger: bool = False
    talk: Talk = Field(default_factory=Talk)
    subject: Subject = Field(default_factory=Subject)
    order: OrderProof = Field(default_factory=OrderProof)
    goods: Goods = Field(default_factory=Goods)
    tickets: Tickets = Field(default_factory=Tickets)
    proposal: LastProposal = Field(default_factory=LastProposal)
    pressure: Pressure = Field(default_factory=Pressure)

    def afresh(self) -> "DialogueState":
        """For a dialogue that was closed. Its tickets may still be open, or be followed up."""
        topic = self.topic if self.topic and self.tickets.latest(self.topic) else None
        talk = Talk(last_reply_at=self.talk.last_reply_at)
        return DialogueState(language=self.language, topic=topic, tickets=self.tickets, talk=talk)

    def relieved(self) -> "DialogueState":
        """Without what made the bot call a person, which would send the next message straight back to one."""
        state = self.model_copy(deep=True)
        state.pending = state.parked = state.goods.quantity = state.goods.unit_price = None
        state.requests = ()
        state.pressure, state.subject = Pressure(refused=state.pressure.refused), Subject()
        state.order.misses, state.order.missed, state.talk.last_words = 0, "", ""
        return state


class Live(Frozen):
    """What can change with no publish."""

    now: datetime
    paused: bool = False
    closed_topics: frozenset[str] = frozenset()
    status: Status = Status.BOT
    customer: Customer = Customer()
    # The dialogue is by e-mail, and every reply goes to this address. Anyone can write in its name.
    mailbox: str = ""
    # An operator's reply can be mailed, and the address known so far.
    can_mail: bool = False
    reply_email: str = ""
    # When each of the dialogue's resolved tickets was resolved.
    resolved_tickets: dict[int, datetime] = {}
    # Later messages are already waiting, so a fragment needs no reply of its own.
    more_follow: bool = False
    has_photo: bool = False
    # The effects will be committed, which those of a trial or of a refused post are not.
    is_journaled: bool = False
    # The tickets of the dialogue's proposals that are neither decided nor running.
    undecided: frozenset[int] = frozenset()
    # The number that a ticket made now would get.
    ticket_number: int = 1
