"""Ways through a rulebook: every rule, every text, and every mention of one rule by another."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from policies.schema import Texts
from routing.rulebook.record_phrases import known_phrases
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import COMMON_SLOTS, PHRASES, argument_slots, slots_in

# A field of one of these names holds keys of that section, whichever rule it is in.
REFERS_TO = {
    "default_language": "languages",
    "default_team": "teams",
    "team": "teams",
    "handoff_team": "teams",
    "topic": "topics",
    "persona": "personas",
    "facts": "facts",
    "condition_table": "condition_tables",
    "record_kind": "record_kinds",
    "operation": "operations",
    "arguments": "questions",
    "intake": "questions",
    "questions": "questions",
}
TAKES_SLOTS = ("wording", "opening", "result")
# Code fills these, so no fact may take their names.
RESERVED_SLOTS = frozenset(COMMON_SLOTS).union(*PHRASES.values())


@dataclass(frozen=True)
class Written:
    """A text that staff wrote, in each of its languages."""

    rule: RuleRef
    texts: Texts
    takes_slots: bool
    is_required: bool


def rules_in(book: Rulebook) -> Iterator[tuple[RuleRef, BaseModel]]:
    """A section that is a single rule, such as `limits`, has an empty key."""
    for section, content in book:
        if isinstance(content, BaseModel):
            yield RuleRef(section=section, key=""), content
        elif isinstance(content, dict):
            for key, rule in content.items():
                yield RuleRef(section=section, key=key), rule


def exists(book: Rulebook, rule: RuleRef) -> bool:
    return rule.key in getattr(book, rule.section)


def texts_in(book: Rulebook) -> Iterator[Written]:
    for ref, rule in rules_in(book):
        for owner, name, value in _values(rule):
            if isinstance(value, dict) and name not in ("when", "window_words"):
                yield Written(ref, value, name in TAKES_SLOTS, type(owner).model_fields[name].is_required())


def references(book: Rulebook) -> Iterator[tuple[RuleRef, RuleRef]]:
    """Pairs of a rule and one that it names in a field."""
    for ref, rule in rules_in(book):
        for _owner, name, value in _values(rule):
            if name in REFERS_TO and value is not None:
                for key in [value] if isinstance(value, str) else value:
                    yield ref, RuleRef(section=REFERS_TO[name], key=key)


def users_of(book: Rulebook, used: RuleRef) -> list[RuleRef]:
    """The rules that would break without this one."""
    users = [user for user, target in references(book) if target == used]
    if used.section == "facts":
        users += [
            written.rule
            for written in texts_in(book)
            if written.takes_slots and any(used.key in slots_in(text) for text in written.texts.values())
        ]
    return list(dict.fromkeys(users))


def code_slots(book: Rulebook, rule: RuleRef) -> tuple[str, ...]:
    """The slots that this rule's wordings may name besides the facts."""
    if rule.section == "operations":
        return (*argument_slots(book.operations[rule.key].arguments), *COMMON_SLOTS)
    return (*(known_phrases(book).get(rule.key, ()) if rule.section == "phrases" else ()), *COMMON_SLOTS)


def _values(rule: BaseModel) -> Iterator[tuple[BaseModel, str, Any]]:
    """The rule's fields, and those of its options or cases."""
    for name, value in rule:
        if isinstance(value, tuple) and value and isinstance(value[0], BaseModel):
            for part in value:
                yield from _values(part)
        else:
            yield rule, name, value
