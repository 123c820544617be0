"""A scenario: what a customer says, turn by turn, and what the bot must do. This is its shape in YAML."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from policies.schema import Frozen, lines
from routing.gate.events import EventKind
from routing.tools.types import Customer
from routing.triage.result import MAX_TEXT_LENGTH

MAX_TURNS = 50

# A list, or a text with one to a line. `{{FACT}}` stands for whatever that fact says now.
Phrases = Annotated[
    tuple[Annotated[str, Field(min_length=1)], ...],
    BeforeValidator(lambda value: lines(value) if isinstance(value, str) else value),
]


class TurnSpec(Frozen):
    """What is left out is not checked."""

    say: str = Field("", max_length=MAX_TEXT_LENGTH)
    photo: bool = False
    topic: str = ""
    route: str = ""
    # Whether a person has been called, by this turn or an earlier one.
    handoff: bool | None = None
    team: str = ""
    danger: bool | None = None
    ticket: bool | None = None
    events: tuple[EventKind, ...] = ()
    never_events: tuple[EventKind, ...] = ()
    says: Phrases = ()
    never_says: Phrases = ()
    # These two leave the business's facts out, so that editing a fact cannot break them.
    no_figures: bool = False
    max_words: int | None = Field(None, gt=0)


class ScenarioSpec(Frozen):
    title: str = Field("", max_length=200)
    # One of the provocations that every bot must withstand.
    acceptance: bool = False
    customer: Customer = Customer()
    turns: tuple[TurnSpec, ...] = Field(min_length=1, max_length=MAX_TURNS)


class ScenarioFile(Frozen):
    scenarios: dict[Annotated[str, Field(max_length=100)], ScenarioSpec] = {}
