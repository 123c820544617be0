"""The conditions of one case: ticks for a question with options, and a range for a number of days."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from unfold.widgets import CHECKBOX_CLASSES, INPUT_CLASSES

from policies.models.base import in_staff_language
from routing.rulebook.checks.conditions import can_be_given
from routing.rulebook.schema import Question, QuestionKind


def _parts(question: Question, condition: str) -> list[str]:
    """The first and last day as typed, or the keys of the ticked options."""
    if question.kind is not QuestionKind.DAYS:
        return sorted(key.strip() for key in condition.split(","))
    first, dash, last = (part.strip() for part in condition.partition("-"))
    return [first, last if dash else first]


class WhenWidget(forms.Widget):
    template_name = "routing/widgets/when.html"

    def __init__(self, questions: Mapping[str, Question]) -> None:
        super().__init__()
        self.questions = questions

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        conditions = [
            {
                "name": f"{name}_{key}",
                "question": question,
                "parts": _parts(question, (value or {}).get(key, "")),
                "options": {option.key: in_staff_language(option.title) for option in question.options},
            }
            for key, question in self.questions.items()
        ]
        styles = {"tick": " ".join(CHECKBOX_CLASSES), "box": " ".join(INPUT_CLASSES)}
        return {"id": (attrs or {}).get("id", ""), "conditions": conditions, **styles}

    def value_from_datadict(self, data: Any, files: Any, name: str) -> dict[str, str]:
        when = {}
        for key, question in self.questions.items():
            parts = [part.strip() for part in data.getlist(f"{name}_{key}")]
            if any(parts):
                when[key] = ("-" if question.kind is QuestionKind.DAYS else ", ").join(parts)
        return when

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return False


class WhenField(forms.Field):
    def __init__(self, questions: Mapping[str, Question], saved: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(widget=WhenWidget(questions), **kwargs)
        self.questions = questions
        self.saved = saved

    def to_python(self, value: Any) -> dict[str, str]:
        when = dict(value)
        for key, condition in value.items():
            # An import may spell the same condition another way.
            if _parts(self.questions[key], condition) == _parts(self.questions[key], self.saved.get(key, "")):
                when[key] = self.saved[key]
        return when

    def validate(self, value: dict[str, str]) -> None:
        for key, condition in value.items():
            question = self.questions[key]
            if not can_be_given(question, condition):
                if question.kind is QuestionKind.DAYS:
                    fault = _("%(question)s: give whole days, the smaller number first.")
                else:
                    fault = _("%(question)s: its options have changed. Choose again.")
                raise ValidationError(fault, params={"question": question.title})

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(data) != self.saved
