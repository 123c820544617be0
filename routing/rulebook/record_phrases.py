"""A kind of record may have phrases of its own, such as booking_ask_both, in place of the record_… ones."""

from policies.records.schema import RecordKind
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import PHRASES, slot_for

ASKING = ("ask_both", "ask_number", "ask_contact", "sign_in", "not_found", "not_at_address", "choose")
# Each stage has one too. Only `status` has a record_… phrase to fall back on.
TELLING = ("status", "late", "no_new_date", "expected", "tracking", "no_tracking")
OWN_VALUES = ("number", "items", "stage", "details", "date", "tracking")


def known_phrases(book: Rulebook) -> dict[str, tuple[str, ...]]:
    """Every phrase that the bot can say, with its slots."""
    own: dict[str, tuple[str, ...]] = {}
    for key, kind in book.record_kinds.items():
        own |= {f"{key}_{name}": () for name in ASKING}
        own |= {
            f"{key}_{name}": _slots(key, kind) for name in (*TELLING, *(each.key for each in kind.stages))
        }
    return own | PHRASES


def phrase_key(book: Rulebook, kind: str, name: str) -> str:
    return f"{kind}_{name}" if f"{kind}_{name}" in book.phrases else f"record_{name}"


def _slots(key: str, kind: RecordKind) -> tuple[str, ...]:
    said = (field.key for field in kind.fields if field.is_said)
    return tuple(slot_for(f"{key}_{name}") for name in (*OWN_VALUES, *said))
