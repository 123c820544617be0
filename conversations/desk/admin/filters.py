"""The journals' filters. Other pages link to them by name: `?from=2030-01-01&to=2030-01-31&harm=past`."""

import re
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, time
from typing import Any

from django import forms
from django.contrib.admin import ListFilter
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import ValidationError
from django.db.models import CharField, Exists, Model, OuterRef, QuerySet
from django.db.models.functions import Cast
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from unfold.contrib.filters.admin import DropdownFilter
from unfold.widgets import UnfoldAdminTextInputWidget

from conversations.desk.titles import team_title, topic_title
from routing.store import published_book

Options = Callable[[], Mapping[Any, StrOrPromise]]

# Up to this many matches it is quicker to list them than to look into each conversation.
FEW_MATCHES = 30_000


class PeriodForm(forms.Form):
    def __init__(self, data: Mapping[str, str]) -> None:
        super().__init__(data)
        for name, label in (("from", _("From")), ("to", _("To"))):
            widget = UnfoldAdminTextInputWidget({"type": "date"})
            self.fields[name] = forms.DateField(label=label, required=False, widget=widget)


class Period(ListFilter):
    """Whole days in the business's time zone, both ends included."""

    title = _("period")
    template = "unfold/filters/filters_field.html"

    def __init__(self, request: HttpRequest, params: dict[str, Any], *args: Any) -> None:
        super().__init__(request, params, *args)
        self.form = PeriodForm({name: params.pop(name)[-1] for name in ("from", "to") if name in params})

    def has_output(self) -> bool:
        return True

    def expected_parameters(self) -> list[str | None]:
        return ["from", "to"]

    def choices(self, changelist: Any) -> Iterator[Any]:
        yield {"form": self.form}

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if not self.form.is_valid():
            raise IncorrectLookupParameters
        for name, lookup, moment in (("from", "gte", time.min), ("to", "lte", time.max)):
            if day := self.form.cleaned_data[name]:
                if not 1970 < day.year < 3000:
                    raise IncorrectLookupParameters
                edge = datetime.combine(day, moment, timezone.get_current_timezone())
                queryset = queryset.filter(**{f"created_at__{lookup}": edge})
        return queryset


class Choice(DropdownFilter):
    """Takes any key, listed or not, since a journal outlives the rules that it names."""

    options: Options
    field: str
    # Filters conversations by what one of their rows in this table holds.
    within: type[Model] | None

    def has_output(self) -> bool:
        return True

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, StrOrPromise]]:
        return [(str(key), title) for key, title in type(self).options().items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        value = self.value()
        if not value:
            return queryset
        if not re.fullmatch(r"[\w-]+", value):
            raise IncorrectLookupParameters
        if self.within:
            return _having(queryset, self.within, self.field, value)
        try:
            return queryset.filter(**{self.field: value})
        except (ValueError, ValidationError) as error:
            raise IncorrectLookupParameters from error


def choice(
    name: str, title: StrOrPromise, options: Options, field: str = "", within: type[Model] | None = None
) -> type[Choice]:
    settings = {"title": title, "options": options, "field": field or name, "within": within}
    return type("Choice", (Choice,), {"parameter_name": name, **settings})


def topics() -> dict[str, str]:
    book = published_book()
    return {key: topic_title(book, key) for key in book.topics}


def teams() -> dict[str, str]:
    book = published_book()
    return {key: team_title(book, key) for key in book.teams}


def _having(conversations: QuerySet[Any], model: type[Model], field: str, value: str) -> QuerySet[Any]:
    rows = model._default_manager.order_by()
    matching = rows.filter(**{field: value})
    if not matching[FEW_MATCHES:].exists():
        return conversations.filter(pk__in=matching.values("conversation"))
    # The cast keeps the planner off the field's own index, which it would walk for every conversation.
    own_rows = rows.filter(conversation=OuterRef("pk")).alias(held=Cast(field, CharField()))
    return conversations.filter(Exists(own_rows.filter(held=value)))
