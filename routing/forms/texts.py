"""A box for each language of the rulebook."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import ProhibitNullCharactersValidator
from django.utils.translation import gettext_lazy as _
from unfold.widgets import TEXTAREA_CLASSES

from policies.models.base import in_staff_language, staff_title
from policies.schema import Texts
from routing.rulebook.checks.wordings import slot_faults
from routing.rulebook.links import rule_url
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import slots_in

CODE_SLOT_TITLES = {
    "BUSINESS_NAME": _("The business's name"),
    "PROMOTIONS": _("The promotions running today"),
}


def as_typed(text: str, before: str = "") -> str:
    """A browser changes line ends and a form trims, but that alone is no edit."""
    text = text.replace("\r\n", "\n").strip()
    return before if text == before.strip() else text


def slot_titles(book: Rulebook, code_slots: tuple[str, ...]) -> dict[str, str]:
    own = {slot: str(CODE_SLOT_TITLES.get(slot, _("Filled in by the bot"))) for slot in code_slots}
    return own | {key: staff_title(fact.title) for key, fact in book.facts.items()}


class TextsWidget(forms.Widget):
    template_name = "routing/widgets/texts.html"

    def __init__(self, book: Rulebook, slots: Mapping[str, str] | None, rows: int) -> None:
        super().__init__({"rows": rows, "class": " ".join(TEXTAREA_CLASSES)})
        self.languages = {code: language.title for code, language in book.languages.items()}
        self.facts = book.facts
        self.slots = slots

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        boxes = [(code, title, (value or {}).get(code, "")) for code, title in self.languages.items()]
        named = dict.fromkeys(slot for _code, _title, text in boxes for slot in slots_in(text))
        facts = [
            (slot, rule_url(RuleRef(section="facts", key=slot)), in_staff_language(self.facts[slot].text))
            for slot in named
            if slot in self.facts
        ]
        own = {"boxes": boxes, "slots": self.slots, "facts": facts}
        return super().get_context(name, value, attrs) | own

    def id_for_label(self, id_: str) -> str:
        return f"{id_}_{next(iter(self.languages), '')}"

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Texts:
        return {code: data.get(f"{name}_{code}", "") for code in self.languages}

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return False


class TextsField(forms.Field):
    """`slots` maps the slots that it may name to their titles. One language will do until publishing."""

    widget: TextsWidget

    def __init__(
        self,
        book: Rulebook,
        *,
        slots: Mapping[str, str] | None = None,
        saved: Texts | None = None,
        rows: int = 3,
        **kwargs: Any,
    ) -> None:
        super().__init__(widget=TextsWidget(book, slots, rows), **kwargs)
        self.saved = saved or {}

    def to_python(self, value: Any) -> Texts:
        # A removed language has no box, and keeps its text in case it comes back.
        texts = self.saved | {code: as_typed(text, self.saved.get(code, "")) for code, text in value.items()}
        return {code: text for code, text in texts.items() if text}

    def validate(self, value: Texts) -> None:
        super().validate(value)
        ProhibitNullCharactersValidator()("".join(value.values()))
        faults = [
            f"{title}: {fault}"
            for code, title in self.widget.languages.items()
            for fault in slot_faults(value.get(code, ""), self.widget.slots)
        ]
        if faults:
            raise ValidationError(faults)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(data) != self.saved
