"""The forms of the rules that need more than the base gives."""

from collections.abc import Container
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from unfold.widgets import (
    UnfoldAdminCheckboxSelectMultipleWidget,
    UnfoldAdminSelect2MultipleWidget,
    UnfoldAdminSelect2Widget,
    UnfoldAdminSelectWidget,
)

from policies.models.base import choices, in_staff_language, staff_title
from policies.models.business import time_zones
from policies.records.models import PROOFS
from routing.forms.base import RulebookForm, RuleForm
from routing.forms.hours import HoursField
from routing.forms.lists import LinesField, StepsField, StepsWidget, TicksField
from routing.forms.when import WhenField
from routing.models.conditions import ORDER_FIELDS
from routing.models.routes import TOOLS
from routing.models.topics import validate_pattern
from routing.rulebook.checks.conditions import DECIDING_KINDS
from routing.rulebook.checks.operations import NO_ARGUMENTS
from routing.rulebook.checks.patterns import TOO_SLOW, runs_away
from routing.rulebook.keys import key_from
from routing.rulebook.record_phrases import known_phrases
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import QuestionKind, Rulebook
from routing.rulebook.slots import COMMON_SLOTS, argument_slots
from routing.rulebook.walk import RESERVED_SLOTS, code_slots


class BusinessForm(RuleForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["default_language"] = forms.ChoiceField(
            choices=[(code, language.title) for code, language in self.book.languages.items()],
            widget=UnfoldAdminSelectWidget,
            **self.field_options("default_language"),
        )
        self.fields["time_zone"].widget = UnfoldAdminSelect2Widget(
            choices=[(name, name) for name in time_zones()]
        )
        self.fields["name"].required = self.fields["default_team"].required = True


class LanguageForm(RuleForm):
    def key_comes_from_title(self) -> bool:
        return False


class TeamForm(RuleForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["hours"] = HoursField(**self.field_options("hours"))


class FactForm(RuleForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["audiences"] = LinesField(**self.field_options("audiences"))

    def new_key(self, title: str) -> str:
        return key_from(title, {key.lower() for key in (*self.book.facts, *RESERVED_SLOTS)}).upper()

    def clean_key(self) -> str:
        key: str = self.cleaned_data["key"].upper()
        if key in RESERVED_SLOTS:
            raise ValidationError(_("The bot fills this slot itself. Give the fact another slot name."))
        return key

    def clean(self) -> dict[str, Any]:
        if "text" in self.changed_data:
            self.instance.is_demo = False
        return super().clean()


class PhraseForm(RuleForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "key" in self.fields:
            missing = [(key, key) for key in known_phrases(self.book) if key not in self.book.phrases]
            self.fields["key"] = forms.ChoiceField(
                label=_("Key"), choices=missing, widget=UnfoldAdminSelectWidget
            )

    def key_comes_from_title(self) -> bool:
        return False

    def code_slots(self) -> tuple[str, ...]:
        return code_slots(
            self.book, RuleRef(section="phrases", key=self.instance.key or self.data.get("key", ""))
        )


class RouteForm(RuleForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["facts"] = TicksField(
            saved=self.instance.facts,
            choices=[(key, staff_title(fact.title)) for key, fact in self.book.facts.items()],
            widget=UnfoldAdminSelect2MultipleWidget,
            **self.field_options("facts"),
        )
        self.fields["tools"] = TicksField(
            saved=self.instance.tools,
            choices=choices(TOOLS),
            widget=UnfoldAdminCheckboxSelectMultipleWidget,
            **self.field_options("tools"),
        )
        self.fields["intake"] = StepsField(
            choices=_question_choices(self.book),
            **self.field_options("intake"),
        )
        topic, emotion, harm = (self.fields[name] for name in ("topic", "emotion", "harm"))
        assert isinstance(topic, forms.ModelChoiceField)
        topic.empty_label = _("Any")
        topic.widget.choices = topic.choices
        for axis in (emotion, harm):
            axis.widget.choices = [("", _("Any")), *list(axis.widget.choices)[1:]]

    def clean(self) -> dict[str, Any]:
        values = super().clean()
        if values.keys() >= {"topic", "emotion", "harm"}:
            match = {name: values[name] for name in ("topic", "emotion", "harm")}
            if twin := type(self.instance).objects.filter(**match).exclude(pk=self.instance.pk).first():
                fault = _(
                    "“%(other)s” has the same topic, emotion and harm. Change or delete one of the two."
                )
                raise ValidationError(fault, params={"other": twin})
        return values


class StopTopicForm(RuleForm):
    def clean_pattern(self) -> str:
        pattern: str = self.cleaned_data["pattern"]
        if pattern:
            validate_pattern(pattern)
            if runs_away(pattern):
                raise ValidationError(TOO_SLOW)
        return pattern


class RecordKindForm(RuleForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["proofs"] = TicksField(
            saved=self.instance.proofs,
            choices=choices(PROOFS),
            widget=UnfoldAdminCheckboxSelectMultipleWidget,
            **self.field_options("proofs"),
        )


class QuestionForm(RuleForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        kinds = self.book.record_kinds.values()
        own = {field.key: in_staff_language(field.title) for kind in kinds for field in kind.fields}
        self.fields["order_field"] = forms.ChoiceField(
            choices=[("", "–"), *choices(ORDER_FIELDS), *own.items()],
            widget=UnfoldAdminSelectWidget,
            **self.field_options("order_field"),
        )


class ConditionTableForm(RuleForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["questions"] = StepsField(
            choices=_question_choices(self.book, DECIDING_KINDS),
            **self.field_options("questions"),
        )


class OperationForm(RuleForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["arguments"] = StepsField(
            choices=_question_choices(self.book, set(QuestionKind) - set(NO_ARGUMENTS)),
            **self.field_options("arguments"),
        )

    def code_slots(self) -> tuple[str, ...]:
        chosen = StepsWidget().value_from_datadict(self.data, None, "arguments") if self.is_bound else None
        return (*argument_slots(self.instance.arguments if chosen is None else chosen), *COMMON_SLOTS)


class PartForm(RulebookForm):
    """For a question's option, or a record kind's field or stage. Its key need not be unique across rules."""

    def new_key(self, title: str) -> str:
        return key_from(title, taken=())


class ConditionRowForm(RulebookForm):
    def __init__(self, *args: Any, asked: tuple[str, ...] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # A question that the table no longer asks stays on show, so that its condition can be cleared.
        keys = [key for key in (*asked, *self.instance.when) if key in self.book.questions]
        self.fields["when"] = WhenField(
            {key: self.book.questions[key] for key in keys}, self.instance.when, **self.field_options("when")
        )


def _question_choices(
    book: Rulebook, kinds: Container[QuestionKind] = frozenset(QuestionKind)
) -> list[tuple[str, str]]:
    return [
        (key, staff_title(question.title))
        for key, question in book.questions.items()
        if question.kind in kinds
    ]
