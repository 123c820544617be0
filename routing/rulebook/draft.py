"""The admin's tables as a rulebook, and back. They share field names, so one mapping serves all."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db import models, transaction
from django.db.models.signals import post_delete, post_save
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from policies.models import Business, DealLimit, Fact, Holiday, Language, Limits, Persona, Phrase, Team
from policies.models.base import Rule, Singleton
from policies.records.models import RecordField, RecordKind, RecordStage
from routing.models import (
    ConditionRow,
    ConditionTable,
    DraftPack,
    DraftStamp,
    LearnedExample,
    Operation,
    Option,
    Question,
    Route,
    Signal,
    StopTopic,
    Topic,
)
from routing.rulebook.schema import Rulebook

# A table comes after those that it refers to.
SECTIONS: dict[str, type[Rule] | type[Singleton]] = {
    "languages": Language,
    "teams": Team,
    "business": Business,
    "limits": Limits,
    "holidays": Holiday,
    "deal_limits": DealLimit,
    "facts": Fact,
    "personas": Persona,
    "phrases": Phrase,
    "topics": Topic,
    "signals": Signal,
    "stop_topics": StopTopic,
    "record_kinds": RecordKind,
    "questions": Question,
    "condition_tables": ConditionTable,
    "operations": Operation,
    "routes": Route,
}
# Lists inside a rule that have a table of their own: by the list's name, that table and its link to the rule.
PARTS: dict[type[models.Model], dict[str, tuple[type[models.Model], str]]] = {
    RecordKind: {"fields": (RecordField, "kind"), "stages": (RecordStage, "kind")},
    Question: {"options": (Option, "question")},
    ConditionTable: {"rows": (ConditionRow, "table")},
}
PART_LINKS = dict(part for parts in PARTS.values() for part in parts.values())
Place = tuple[str | int, ...]


def read_draft() -> Rulebook:
    """Read again if an edit lands between two tables, so that the book is never half old and half new."""
    while True:
        stamp = draft_stamp()
        book = _read_tables()
        if draft_stamp() == stamp:
            return book


def _read_tables() -> Rulebook:
    book: dict[str, Any] = {"pack": DraftPack.load().version}
    for section, model in SECTIONS.items():
        if issubclass(model, Singleton):
            book[section] = values_of(model.load())
        else:
            parts = PARTS.get(model, {})
            book[section] = {
                row.pk: values_of(row) for row in model._default_manager.prefetch_related(*parts)
            }
    return Rulebook.model_validate(book)


def draft_book() -> Rulebook:
    """For pages: one tiny query, unless the draft was edited since the last call."""
    return _draft_at(draft_stamp())


@lru_cache(maxsize=1)
def _draft_at(_stamp: UUID | None) -> Rulebook:
    return read_draft()


@transaction.atomic
def write_draft(user: Actor, book: Rulebook) -> None:
    """Make the tables hold exactly this book. What comes from outside goes through `exchange` first."""
    rows = [row for _place, row in rows_of(book)]
    for model in SECTIONS.values():
        model._default_manager.bulk_create(
            [row for row in rows if isinstance(row, model)],  # type: ignore[misc]
            update_conflicts=True,
            unique_fields=["pk"],
            update_fields=[field.name for field in model._meta.fields if not field.primary_key],
        )
    for part in PART_LINKS:
        part._default_manager.all().delete()
        part._default_manager.bulk_create([row for row in rows if isinstance(row, part)])
    for model in reversed(SECTIONS.values()):
        model._default_manager.exclude(pk__in=[row.pk for row in rows if isinstance(row, model)]).delete()
    DraftPack(version=book.pack).save()
    mark_edited()
    audit(user, Business.load(), _("Replaced the draft rules."))


def values_of(row: models.Model) -> dict[str, Any]:
    """A row as the schema wants it."""
    values = {}
    for field in _content_fields(type(row)):
        value = getattr(row, field.attname)
        values[field.name] = None if field.choices and value == "" else value
    for name in PARTS.get(type(row), {}):
        values[name] = [values_of(part) for part in getattr(row, name).all()]
    return values


def rows_of(book: Rulebook) -> Iterator[tuple[Place, models.Model]]:
    """Unsaved rows for the whole book, each with its place in it."""
    content = book.model_dump()
    for section, model in SECTIONS.items():
        if issubclass(model, Singleton):
            yield (section,), _row(model, content[section])
            continue
        for position, (key, values) in enumerate(content[section].items(), 1):
            row = _row(model, values, key=str(key), position=position)
            yield (section, key), row
            for name, (part, link) in PARTS.get(model, {}).items():
                for number, part_values in enumerate(values[name]):
                    yield (section, key, name, number), _row(part, part_values, **{link: row})


def draft_stamp() -> UUID | None:
    return DraftStamp.objects.values_list("stamp", flat=True).first()


def mark_edited(**_signal: object) -> None:
    """Saving or deleting a rule calls this. After a bulk `update`, call it yourself."""
    DraftStamp().save()


def watch_edits() -> None:
    watched: list[type[models.Model]] = [*SECTIONS.values(), *PART_LINKS, LearnedExample]
    for model in watched:
        post_save.connect(mark_edited, sender=model)
        post_delete.connect(mark_edited, sender=model)


def _content_fields(model: type[models.Model]) -> list["models.Field[Any, Any]"]:
    return [
        field
        for field in model._meta.fields
        if not field.primary_key and field.name not in ("position", PART_LINKS.get(model))
    ]


def _row(model: type[models.Model], values: dict[str, Any], **identity: object) -> models.Model:
    row = model(**identity)
    for field in _content_fields(model):
        value = values[field.name]
        if value is None and not field.null:
            value = ""
        setattr(row, field.attname, list(value) if isinstance(value, tuple) else value)
    return row
