"""What changed between two rulebooks, in the words of the admin's own pages."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from difflib import SequenceMatcher
from itertools import groupby, zip_longest
from typing import Any, Literal
from zoneinfo import ZoneInfo

from django.db.models import Field, Model
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.formats import localize
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from pydantic import BaseModel

from policies.hours import WEEKDAYS
from policies.models.base import TextsField, in_staff_language
from policies.records.models import PROOFS
from policies.schema import lines
from routing.models.conditions import ORDER_FIELDS
from routing.models.routes import TOOLS
from routing.rulebook.draft import PARTS, SECTIONS
from routing.rulebook.links import rule_url
from routing.rulebook.names import rule_name, title_of
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import QuestionKind, Rulebook
from routing.rulebook.walk import REFERS_TO, rules_in

ONE_TO_A_LINE = ("examples", "phrases")
# For the fields that have no choices of their own.
LABELS: dict[str, dict[Any, Any]] = {"tools": TOOLS, "proofs": PROOFS, "order_field": ORDER_FIELDS}


@dataclass(frozen=True)
class FieldChange:
    """Plain text, perhaps of many lines. For a list of examples, only the lines removed and added."""

    label: str
    old: str
    new: str


@dataclass(frozen=True)
class Change:
    rule: RuleRef
    name: str
    kind: Literal["added", "changed", "removed"]
    fields: tuple[FieldChange, ...]

    @property
    def verb(self) -> str:
        return {"added": _("Added"), "changed": _("Changed"), "removed": _("Removed")}[self.kind]

    @property
    def url(self) -> str:
        return "" if self.kind == "removed" else rule_url(self.rule)


def diff(old: Rulebook, new: Rulebook) -> list[Change]:
    """Empty exactly when the two are equal. Worded in the active language."""
    before, after = dict(rules_in(old)), dict(rules_in(new))
    # Texts are paired by their labels, so both sides must call a language by one name.
    languages = {"languages": old.languages | new.languages}
    old_named, new_named = old.model_copy(update=languages), new.model_copy(update=languages)
    changes = []
    for ref in after | before:
        was, now = before.get(ref), after.get(ref)
        if was == now:
            continue
        fields = tuple(_rule_changes(SECTIONS[ref.section], old_named, was, new_named, now))
        if now is None:
            changes.append(Change(ref, rule_name(old, ref), "removed", fields))
        else:
            changes.append(Change(ref, rule_name(new, ref), "added" if was is None else "changed", fields))
    return changes


def readable(book: Rulebook, field: "Field[Any, Any]", value: Any) -> str:
    """One value of a rule, as staff would say it."""
    if value is None:
        return ""
    if isinstance(field, TextsField):
        return "\n".join(f"{title_of(book, 'languages', code)}: {text}" for code, text in value.items())
    if field.name == "window_words":
        return "\n".join(f"{key}: {text}" for key, text in sorted(value.items()))
    if field.name == "hours":
        return readable_week(value)
    if field.name == "when":
        return "\n".join(
            f"{title_of(book, 'questions', question)}: {readable_answer(book, question, answer)}"
            for question, answer in value.items()
        )
    if isinstance(value, tuple | list):
        return ", ".join(readable(book, field, item) for item in value)
    if field.name in REFERS_TO:
        return title_of(book, REFERS_TO[field.name], value)
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if isinstance(value, datetime):
        value = value.astimezone(ZoneInfo(book.business.time_zone))
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    labels: dict[Any, Any] = LABELS.get(field.name) or dict(field.flatchoices)
    return str(labels.get(value) or localize(value))


def readable_week(hours: dict[str, str]) -> str:
    """Neighbouring days with the same hours are named together: Mon–Fri 09:00–18:00; Sat 10:00–14:00."""
    runs = []
    for text, run in groupby(range(len(WEEKDAYS)), lambda number: hours.get(WEEKDAYS[number])):
        names = [str(WEEKDAYS_ABBR[number]) for number in run]
        if text:
            runs.append(f"{'–'.join(dict.fromkeys([names[0], names[-1]]))} {text.replace('-', '–')}")
    return "; ".join(runs) or _("Round the clock")


def readable_answer(book: Rulebook, question: str, answer: str) -> str:
    """A cell of a condition table: option keys become their titles."""
    if question not in book.questions:
        return answer
    if book.questions[question].kind is QuestionKind.DAYS:
        first, dash, last = answer.partition("-")
        if dash and not last:
            return _("%(days)s or more") % {"days": first}
        return f"{first or 0}–{last}" if dash else answer
    options = book.questions[question].options
    titles = {option.key: in_staff_language(option.title) for option in options}
    return ", ".join(titles.get(key.strip(), key.strip()) for key in answer.split(","))


Described = dict[str, str | list[str]]


def described(book: Rulebook, ref: RuleRef, rule: BaseModel | None) -> Described:
    """Each field's label, and its text or its lines."""
    model = SECTIONS[ref.section]
    fields = dict(_labelled(book, model, rule))
    for name, (part_model, _link) in PARTS.get(model, {}).items():
        for number, part in enumerate(getattr(rule, name, ())):
            fields |= _described_part(book, part_model, number, part)
    return fields


def _rule_changes(
    model: type[Model], old: Rulebook, was: BaseModel | None, new: Rulebook, now: BaseModel | None
) -> Iterator[FieldChange]:
    yield from _changed_fields(dict(_labelled(old, model, was)), dict(_labelled(new, model, now)))
    for name, (part_model, _link) in PARTS.get(model, {}).items():
        yield from _part_changes(part_model, old, getattr(was, name, ()), new, getattr(now, name, ()))


def _part_changes(
    model: type[Model], old: Rulebook, before: tuple[Any, ...], new: Rulebook, after: tuple[Any, ...]
) -> Iterator[FieldChange]:
    """Options are paired by key and cases by condition, so that deleting one does not shift the rest."""
    old_keys, new_keys = (
        [str(getattr(part, "key", None) or part.when) for part in side] for side in (before, after)
    )
    for _tag, old_start, old_end, new_start, new_end in SequenceMatcher(
        None, old_keys, new_keys
    ).get_opcodes():
        for first, second in zip_longest(range(old_start, old_end), range(new_start, new_end)):
            number = first if second is None else second
            yield from _changed_fields(
                {} if first is None else _described_part(old, model, number, before[first]),
                {} if second is None else _described_part(new, model, number, after[second]),
            )


def _described_part(book: Rulebook, part_model: type[Model], number: int, part: BaseModel) -> Described:
    heading = f"{capfirst(part_model._meta.verbose_name)} {number + 1}"
    return {f"{heading} · {label}": text for label, text in _labelled(book, part_model, part)}


def _labelled(
    book: Rulebook, model: type[Model], rule: BaseModel | None
) -> Iterator[tuple[str, str | list[str]]]:
    for name, value in rule or ():
        field = model._meta.get_field(name)
        if not isinstance(field, Field):
            continue
        label = str(capfirst(field.verbose_name))
        if isinstance(field, TextsField):
            yield from (
                (f"{label} · {title_of(book, 'languages', code)}", text) for code, text in value.items()
            )
        else:
            yield label, lines(value) if name in ONE_TO_A_LINE else readable(book, field, value)


def _changed_fields(before: Described, after: Described) -> Iterator[FieldChange]:
    for label in after | before:
        was, now = before.get(label, ""), after.get(label, "")
        if isinstance(was, list) or isinstance(now, list):
            kept = set(was) & set(now)
            was, now = ("\n".join(line for line in side if line not in kept) for side in (was, now))
        if was != now:
            yield FieldChange(label, was, now)
