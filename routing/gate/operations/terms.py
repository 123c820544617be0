"""What an operation would do, and what the dialogue has just done about it."""

from datetime import date
from enum import StrEnum

from policies.schema import Frozen
from routing.state import Item


class Terms(Frozen):
    operation: str
    kind: str = ""
    number: str = ""
    # The one that proved the record. Empty for its signed-in owner.
    contact: str = ""
    # By question. Those that may differ between items are with each item.
    answers: dict[str, str] = {}
    items: tuple[Item, ...] = ()
    # Days are counted from this one, however long the approval takes.
    day: date
    language: str
    summary: str
    result: str


class Step(StrEnum):
    PROPOSE = "propose"
    CONFIRM = "confirm"
    WITHDRAW = "withdraw"


class ProposalStep(Frozen):
    step: Step
    ticket: int
    terms: Terms | None = None
    # For the ticket: each question's title and the answer.
    form: dict[str, str] = {}
    # The rules need no person for this one.
    runs_unattended: bool = False
