"""Form fields for the lists that rules hold."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from unfold.widgets import SELECT_CLASSES, UnfoldAdminTextareaWidget

from policies.schema import lines

SPARE_STEPS = 3


class LinesField(forms.CharField):
    """A list of strings, typed one to a line."""

    widget = UnfoldAdminTextareaWidget({"rows": 2})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return lines(super().clean(value))

    def has_changed(self, initial: Any, data: Any) -> bool:
        return lines(data or "") != (initial or [])


class TicksField(forms.TypedMultipleChoiceField):
    """Keeps the saved order, which a browser does not send."""

    def __init__(self, *, saved: Sequence[object], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.saved = saved

    def clean(self, value: Any) -> list[object]:
        chosen = super().clean(value)
        return list(dict.fromkeys([*(item for item in self.saved if item in chosen), *chosen]))


class StepsWidget(forms.SelectMultiple):
    """A numbered drop-down for each item, and a few spare ones."""

    template_name = "routing/widgets/steps.html"

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        steps = [*(value or []), *[""] * SPARE_STEPS]
        own = {"steps": steps, "choices": self.choices, "classes": " ".join(SELECT_CLASSES)}
        return super().get_context(name, value, attrs) | own

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[str]:
        return list(dict.fromkeys(filter(None, super().value_from_datadict(data, files, name) or [])))


class StepsField(forms.MultipleChoiceField):
    widget = StepsWidget

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((initial or []) != data)
