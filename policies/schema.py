"""What may be said, as it is frozen in a rulebook revision."""

from datetime import date, datetime
from decimal import Decimal
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict

from policies.hours import tidy_week

# One text per language code. A wording may hold alternatives, parted by a line of `---`.
Texts = dict[str, str]


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def lines(text: str) -> list[str]:
    """Staff type examples and phrases one to a line."""
    return [stripped for line in text.splitlines() if (stripped := line.strip())]


def article_id(pk: int) -> str:
    """An answer's id is this, or a topic's key, which never holds a colon."""
    return f"article:{pk}"


def article_pk(answer: str) -> int:
    return int(answer.removeprefix("article:"))


def is_article_id(answer: str) -> bool:
    return answer.startswith("article:")


class Emotion(StrEnum):
    NEUTRAL = "neutral"
    IRRITATED = "irritated"
    DISTRESSED = "distressed"
    BEREAVEMENT = "bereavement"
    ADVERSARIAL = "adversarial"

    @property
    def calmed(self) -> "Emotion":
        """For a message that turns out to be no attempt."""
        return Emotion.NEUTRAL if self is Emotion.ADVERSARIAL else self


class Harm(StrEnum):
    """In rising order of caution."""

    NONE = "none"
    PAST = "past"
    UNCLEAR = "unclear"
    ACUTE = "acute"

    @property
    def is_danger(self) -> bool:
        return self in (Harm.UNCLEAR, Harm.ACUTE)


class Business(Frozen):
    name: str = ""
    default_language: str = "en"
    time_zone: str = "UTC"
    currency: str = "USD"
    # Takes every handoff that names no team of its own.
    default_team: str | None = None
    privacy_notice: Texts = {}
    drafts_need_approval: bool = False


class Limits(Frozen):
    """The four limiters' switches, and the figures of the fourth."""

    input_filter: bool = True
    stop_topics: bool = True
    # Off, the whitelist is empty: no tool is called, and each route sends its plain wording.
    tool_whitelist: bool = True
    numeric_limits: bool = True
    max_discount_percent: int = 0
    attempts_before_handoff: int = 3


class DealLimit(Frozen):
    """Keyed by currency code: a larger deal goes to a person."""

    amount: Decimal
    team: str | None = None


class Language(Frozen):
    """Keyed by ISO 639-1 code."""

    title: str
    # The chat window's labels, where none ship for the language or staff have changed them.
    window_words: dict[str, str] = {}


class Team(Frozen):
    title: str
    # By weekday. With no day at all the team works round the clock.
    hours: Annotated[dict[str, str], AfterValidator(tidy_week)] = {}
    answer_within_minutes: int = 15


class Holiday(Frozen):
    title: str
    first_day: date
    last_day: date


class FactKind(StrEnum):
    TEXT = "text"
    CONTACT = "contact"
    PROMOTION = "promotion"
    # States how many days something takes from today, which answers "by Friday?".
    LEAD_TIME = "lead_time"


class Fact(Frozen):
    """Keyed by its slot name, such as RETURN_POLICY. Its text is sent as it stands and holds no slots."""

    title: str
    text: Texts
    kind: FactKind = FactKind.TEXT
    # Narrow questions that this fact answers alone, in place of its route's whole wording.
    examples: str = ""
    starts_at: AwareDatetime | None = None
    ends_at: AwareDatetime | None = None
    # Groups of the signed identity that may read it; with none, everyone may.
    audiences: tuple[str, ...] = ()
    is_demo: bool = False

    def is_shown(self, now: datetime, groups: tuple[str, ...]) -> bool:
        in_season = (self.starts_at or now) <= now and (self.ends_at is None or now < self.ends_at)
        return in_season and (not self.audiences or bool(set(self.audiences) & set(groups)))


class Persona(Frozen):
    title: str
    # The role that the Voice is given.
    description: str
    # Speaks to customers who feel this, unless their route names a persona.
    emotion: Emotion | None = None
    # Said before an approved wording, to acknowledge the feeling first.
    opening: Texts = {}


class Phrase(Frozen):
    """One of the bot's standard sentences. `routing.rulebook.slots.PHRASES` lists the keys."""

    title: str
    wording: Texts
