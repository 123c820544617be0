"""A team's hours: a box for each day of the week."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.dates import WEEKDAYS as DAY_NAMES
from django.utils.translation import gettext as _
from unfold.widgets import INPUT_CLASSES

from policies.hours import WEEKDAYS, spans, tidy_week


class HoursWidget(forms.Widget):
    template_name = "routing/widgets/hours.html"

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        days = [(day, DAY_NAMES[number], (value or {}).get(day, "")) for number, day in enumerate(WEEKDAYS)]
        return {"name": name, "id": (attrs or {}).get("id", ""), "days": days, "box": " ".join(INPUT_CLASSES)}

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> dict[str, str]:
        return {day: typed for day in WEEKDAYS if (typed := data.get(f"{name}_{day}"))}

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return False


class HoursField(forms.Field):
    widget = HoursWidget

    def to_python(self, value: Any) -> dict[str, str]:
        for number, day in enumerate(WEEKDAYS):
            try:
                spans(value.get(day, ""))
            except ValueError as error:
                fault = _("%(day)s: give the hours by the 24-hour clock, such as 9-18 or 9:30-17:30.")
                raise ValidationError(fault, params={"day": DAY_NAMES[number]}) from error
        return tidy_week(value)
