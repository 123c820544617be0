"""A record's values as they are said, and the phrase for its stage."""

from datetime import date

from language.formats import format_day, format_list
from policies.records.schema import FieldType, Phase
from policies.schema import lines
from routing.gate.reply import Reply
from routing.gate.turn import Turn
from routing.rulebook.slots import slot_for
from routing.tools.types import PublicOrder


def record_values(turn: Turn, order: PublicOrder) -> dict[str, str]:
    """Each under two names: RECORD_NUMBER, and its kind's own, such as BOOKING_NUMBER."""
    language, kind = turn.language, turn.kind_rules
    day = order.delivered_on if order.phase is Phase.DONE else order.promised_on
    held = [field for field in kind.fields if field.key in order.details]
    said = {field.key: _in_words(order.details[field.key], field.type, language) for field in held}
    values = said | {
        "number": order.number,
        "items": format_list(order.items, language),
        "stage": kind.stage(order.stage).title.get(language, order.stage),
        "details": "\n".join(f"{field.title[language]}: {said[field.key]}" for field in held),
        "date": format_day(day, language) if day else "",
        "tracking": order.tracking,
    }
    return {
        slot_for(f"{owner}_{key}"): value for owner in ("record", order.kind) for key, value in values.items()
    }


def stage_phrase(turn: Turn, order: PublicOrder, *, is_late: bool = False) -> str:
    own = f"{order.kind}_{'late' if is_late else order.stage}"
    return own if own in turn.book.phrases else turn.record_phrase("status")


def say_stage(reply: Reply, order: PublicOrder, *, is_late: bool = False) -> None:
    key = stage_phrase(reply.turn, order, is_late=is_late)
    reply.add(reply.wordings.first(reply.turn.book.phrases[key].wording, record_values(reply.turn, order)))
    reply.used("phrases", key)


def _in_words(value: str, holds: FieldType, language: str) -> str:
    try:
        return (
            format_day(date.fromisoformat(value), language)
            if holds is FieldType.DATE
            else format_list(lines(value), language)
        )
    except ValueError:
        # It was stored before staff made the field a date.
        return value
