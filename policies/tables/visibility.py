"""Columns that mark a record as not for customers. Such a record stays out, and is withdrawn if it is in."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from policies.tables.cells import Spelling
from policies.tables.columns import ChoiceColumn, meanings
from policies.tables.files import Cell

SHOWN, WITHHELD = "shown", "withheld"
YES = "yes, y, true, 1, +, x, on, да, истина"
NO = "no, n, false, 0, -, off, нет, ложь"
_PUBLIC = (
    "published, publish, public, active, live, visible, enabled, everyone, all, catalog, search, "
    "опубликован, опубликована, опубликовано, активен, активный, активна, все"
)
_NOT_PUBLIC = (
    "draft, unpublished, not published, private, hidden, archived, unlisted, internal, restricted, pending, "
    "inactive, disabled, deleted, trash, future, scheduled, agents, staff, "
    "черновик, не опубликован, не опубликовано, скрыт, скрыта, скрыто, архив, в архиве, неактивен, удален"
)
_NOBODY = "none, null, nan, [], everyone, все"


@dataclass(frozen=True)
class VisibilityColumn(ChoiceColumn):
    """A file may have several of these, and any one of them withholds the row."""

    # What a value that is not listed means. None asks staff.
    otherwise: str | None = None

    def read(self, cell: Cell, spelling: Spelling) -> Any:
        if (meaning := super().read(cell, spelling)) is None:
            raise self.unknown(cell)
        return meaning

    def meaning(self, value: str) -> str | None:
        return self.meanings.get(value, self.otherwise)


_LABELS = {SHOWN: _("Customers may see it"), WITHHELD: _("Leave it out")}
VISIBILITY_COLUMNS = [
    VisibilityColumn(
        "published",
        ("is published", "public", "active", "visible", "опубликован", "опубликовано", "активность"),
        title=_("Published"),
        labels=_LABELS,
        meanings=meanings({SHOWN: f"{YES}, {_PUBLIC}", WITHHELD: f"{NO}, -1, {_NOT_PUBLIC}"}),
    ),
    # No digits here: help desks number their statuses differently.
    VisibilityColumn(
        "status",
        ("state", "post status", "visibility", "visibility in catalog", "статус", "видимость в каталоге"),
        title=_("Status"),
        labels=_LABELS,
        meanings=meanings({SHOWN: _PUBLIC, WITHHELD: _NOT_PUBLIC}),
    ),
    VisibilityColumn(
        "draft",
        (
            *("is draft", "private", "hidden", "archived", "unlisted", "unpublished", "internal"),
            *("restricted", "headless", "черновик", "скрыт"),
        ),
        title=_("Draft or hidden"),
        labels=_LABELS,
        meanings=meanings({SHOWN: f",{NO}", WITHHELD: YES}),
    ),
    VisibilityColumn(
        "user_segment",
        ("user segment id", "user segment ids", "visible to"),
        title=_("Restricted to"),
        labels=_LABELS,
        meanings=meanings({SHOWN: f",-,{_NOBODY}"}),
        otherwise=WITHHELD,
    ),
]
