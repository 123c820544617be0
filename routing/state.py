"""What the Gate remembers of a dialogue, and the live facts that it is handed."""

import hashlib
from datetime import datetime
from decimal import Decimal
from enum import StrEnum

from language.mentions import Money
from policies.schema import Frozen
from routing.tools.types import Customer

# The answer of a customer who passes over a question.
SKIPPED = ""


def fingerprint(text: str) -> str:
    """How `DialogueState.said` remembers a text."""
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
    EMAIL = "email"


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
    # Triage only guessed that the customer wanted this form.
    is_guess: bool = False
    # The fingerprint of the verdict last given on this case.
    verdict: str = ""

    @property
    def has_verdict(self) -> bool:
        """The case is settled, and kept only so that the customer can correct it."""
        return self.awaits is Awaits.CONDITION and not (self.question or self.choices)

    @property
    def needs_answer(self) -> bool:
        """A list of products, or an offer to check a case, comes after an answer and needs no reply."""
        return bool(self.question or self.asked_for_contact or self.awaits in (Awaits.CHOICE, Awaits.ORDER))


class DialogueState(Frozen):
    language: str = ""
    replies: int = 0
    last_reply_at: datetime | None = None
    topic: str | None = None
    # The narrow fact that the last reply gave.
    fact: str = ""
    pending: Pending | None = None
    # An intake that waits while another question is open.
    parked: Pending | None = None
    # The fingerprint of the customer's last message, to notice the same one sent again.
    last_words: str = ""
    # The start of their last message in words, which the next one may lean on.
    story: str = ""
    # The titles that the last reply gave to tap.
    offered_articles: tuple[str, ...] = ()
    order_number: str = ""
    contact: str = ""
    # The last one that an order bore out. No other is ever mailed unasked.
    proven_contact: str = ""
    proven_order: str = ""
    order_misses: int = 0
    # The fingerprint of the number and contact that last failed: one typo is one wrong try.
    missed_order: str = ""
    # The products last listed, and the ones being talked about now.
    listed_skus: tuple[str, ...] = ()
    skus: tuple[str, ...] = ()
    # Words that may name a product which was not looked up: an order's items, a request for a discount.
    goods_named: str = ""
    # Ticket numbers by what they are about, so that nothing is ticketed twice.
    tickets: dict[str, int] = {}
    # When an answer to the latest of them was promised.
    ticket_due: datetime | None = None
    misses: int = 0
    distress: int = 0
    # Danger was reported, and no person has joined yet.
    in_danger: bool = False
    attempts: int = 0
    # The last message asked for a concession.
    is_haggling: bool = False
    # Topics and stop topics already refused.
    refused: tuple[str, ...] = ()
    # A request may come in parts, so its figures add up across messages.
    discount_percent: Decimal = Decimal(0)
    quantity: int | None = None
    unit_price: Money | None = None
    # Fingerprints of the latest sentences and drafts sent.
    said: tuple[str, ...] = ()


class Live(Frozen):
    """What can change with no publish."""

    now: datetime
    paused: bool = False
    closed_topics: frozenset[str] = frozenset()
    status: Status = Status.BOT
    customer: Customer = Customer()
    # An operator's reply can be mailed, and no address is known yet.
    needs_email: bool = False
    # Later messages are already waiting, so a fragment needs no reply of its own.
    more_follow: bool = False
    has_photo: bool = False
    # The number that a ticket made now would get.
    ticket_number: int = 1
