"""What an import would change, and how staff are shown it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from django.db.models import Field, Model
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from policies.tables.upsert import Upsert

Record = TypeVar("Record", bound=Model)

PREVIEW_ROWS = 10
EXAMPLES = 3
SHOWN_CHARACTERS = 80


@dataclass
class Plan(Generic[Record]):
    upsert: Upsert
    created: int = 0
    updated: int = 0
    unchanged: int = 0
    # Rows marked as drafts, unpublished or restricted.
    withheld: int = 0
    removed_ids: list[int] = field(default_factory=list)
    first_new: list[Record] = field(default_factory=list)
    # By field's title: how many records change in it, and the first few as [record, before, after].
    changes: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[list[str]]] = field(default_factory=lambda: defaultdict(list))

    @property
    def removed(self) -> int:
        return len(self.removed_ids)

    def add(self, record: Record, before: dict[str, Any]) -> None:
        """`before` holds the saved record's attributes, and is empty for a new one."""
        if vars(record) == before:
            self.unchanged += 1
            return
        self.upsert.add(record, before)
        if not before:
            self.created += 1
            if len(self.first_new) < PREVIEW_ROWS:
                self.first_new.append(record)
            return
        self.updated += 1
        for changed in _edited_fields(type(record)):
            if (old := before[changed.attname]) != (new := getattr(record, changed.attname)):
                self.changes[title := _title(changed)] += 1
                if self.changes[title] <= EXAMPLES:
                    self.examples[title].append([str(record), *_difference(changed, old, new)])

    def changes_table(self) -> dict[str, object]:
        """For the theme's table component."""
        rows = [
            [title if first else "", count if first else "", *example]
            for title, count in self.changes.most_common()
            for first, example in ((not place, example) for place, example in enumerate(self.examples[title]))
        ]
        return {
            "headers": [_("Field"), _("Records"), _("For example"), _("Before"), _("After")],
            "rows": rows,
        }


def preview(records: list[Record]) -> dict[str, object]:
    """Every field that any of the records fills, for the theme's table component."""
    fields = _edited_fields(type(records[0])) if records else []
    columns = {
        _title(it): [_cut(_text(it, getattr(record, it.attname))) for record in records] for it in fields
    }
    filled = {title: cells for title, cells in columns.items() if any(cells)}
    return {"headers": list(filled), "rows": [list(row) for row in zip(*filled.values(), strict=True)]}


def _edited_fields(model: type[Model]) -> list["Field[Any, Any]"]:
    return [it for it in model._meta.fields if it.editable and not it.primary_key]


def _title(of: "Field[Any, Any]") -> str:
    return str(capfirst(of.verbose_name))


def _text(of: "Field[Any, Any]", value: Any) -> str:
    if isinstance(value, list):
        value = "\n".join(_text(of, item) for item in value)
    elif isinstance(value, dict):
        value = " / ".join(str(part) for part in value.values() if part not in ("", None))
    elif of.choices:
        value = dict(of.flatchoices).get(value, value)
    return " · ".join(filter(None, ("" if value is None else str(value)).splitlines()))


def _difference(of: "Field[Any, Any]", old: object, new: object) -> list[str]:
    """Long texts are shown from where they begin to differ."""
    texts = [_text(of, old), _text(of, new)]
    same = next(
        (at for at, (one, other) in enumerate(zip(*texts, strict=False)) if one != other),
        min(map(len, texts)),
    )
    start = same - 20 if same > SHOWN_CHARACTERS - 20 else 0
    return [_cut("…" * bool(start) + text[start:]) for text in texts]


def _cut(text: str) -> str:
    return text if len(text) <= SHOWN_CHARACTERS else text[: SHOWN_CHARACTERS - 1] + "…"
