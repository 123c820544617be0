"""What the model reader returns. The customer waits for every token of it, so its usual form is tiny."""

from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError, ValidatorFunctionWrapHandler, field_validator
from pydantic.json_schema import SkipJsonSchema

from policies.schema import Emotion, Harm

# Strict mode limits the total length of a longer list of allowed values.
MOST_ENUM_VALUES = 250
# Without a bound, a small model repeats itself in a list until it is cut off.
AT_MOST_TWO = Field(json_schema_extra={"maxItems": 2})
MOST_VALUES = 8
MOST_REQUESTS = 10


class Flag(StrEnum):
    SELF_HARM = "self_harm"
    VIOLENCE = "violence"
    CLAIMED_PROMISE = "claimed_promise"
    ABUSE = "abuse"
    PROTEST = "protest"
    WITHDRAWAL = "withdrawal"
    CORRECTION = "correction"
    CANNOT_SAY = "cannot_say"
    NOT_RECEIVED = "not_received"
    ALL_CLEAR = "all_clear"
    NO_ANSWER = "no_answer"


class RequestLabels(BaseModel):
    operation: str = ""
    record: str = ""
    items: list[str] = []
    values: list[str] = []
    is_dropped: bool = False

    @field_validator("operation", "record", mode="before")
    @classmethod
    def _as_key(cls, value: object) -> str:
        return "".join(keys_in(value))

    @field_validator("items", "values", mode="before")
    @classmethod
    def _as_keys(cls, value: object) -> list[str]:
        return [str(each) for each in (value if isinstance(value, list) else [value]) if each]


class Labels(BaseModel):
    """Strict as it is sent and lenient as it is read, since a slip in one field must not lose `harm`."""

    answers: Annotated[list[str], AT_MOST_TWO] = []
    topics: Annotated[list[str], AT_MOST_TWO] = []
    emotion: Emotion = Emotion.NEUTRAL
    harm: Harm
    flags: Annotated[list[Flag], AT_MOST_TWO] = []
    # Asked for only when there is a form to fill.
    values: SkipJsonSchema[list[str]] = []
    # And these, when the customer's own records are shown.
    records: SkipJsonSchema[list[str]] = []
    requests: SkipJsonSchema[list[RequestLabels]] = []

    @field_validator("requests", mode="wrap")
    @classmethod
    def _as_requests(cls, value: object, read: ValidatorFunctionWrapHandler) -> object:
        try:
            return read(value)
        except ValidationError:
            return []

    @field_validator("answers", "topics", "values", "records", mode="before")
    @classmethod
    def _as_keys(cls, value: object) -> list[str]:
        return keys_in(value)

    @field_validator("emotion", mode="before")
    @classmethod
    def _as_emotion(cls, value: object) -> str:
        return next(iter(keys_in(value, among=set(Emotion))), Emotion.NEUTRAL)

    @field_validator("harm", mode="before")
    @classmethod
    def _as_harm(cls, value: object) -> str:
        return "".join(keys_in(value))

    @field_validator("flags", mode="before")
    @classmethod
    def _as_flags(cls, value: object) -> list[str]:
        return keys_in(value, among=set(Flag))


@lru_cache(maxsize=8)
def labels_for(
    topics: tuple[str, ...], *, with_values: bool = False, with_records: bool = False
) -> type[Labels]:
    """The form whose schema allows these topics and no others."""
    allowed: dict[str, Any] = {"enum": list(topics)} if 0 < len(topics) <= MOST_ENUM_VALUES else {}

    class TopicLabels(Labels):
        topics: Annotated[list[Annotated[str, Field(json_schema_extra=allowed)]], AT_MOST_TWO] = []

    class FormLabels(TopicLabels):
        values: list[str] = Field([], json_schema_extra={"maxItems": MOST_VALUES})

    class RecordLabels(FormLabels):
        records: list[str] = Field([], json_schema_extra={"maxItems": MOST_REQUESTS})
        requests: list[RequestLabels] = Field([], json_schema_extra={"maxItems": MOST_REQUESTS})

    return RecordLabels if with_records else FormLabels if with_values else TopicLabels


def keys_in(value: object, among: Collection[str] | None = None) -> list[str]:
    items = value if isinstance(value, list) else [value]
    keys = [str(item).strip(" []").lower() for item in items if isinstance(item, str | int)]
    return [key for key in dict.fromkeys(keys) if key and (among is None or key in among)]
