"""The forms of the pages that are not one rule's."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminFileFieldWidget, UnfoldAdminSelectWidget, UnfoldAdminTextareaWidget

from language.words import fold
from policies.models import Fact
from policies.models.base import choices, staff_title
from policies.models.speech import EMOTIONS
from policies.schema import Texts, lines
from routing.forms.texts import TextsField, as_typed, slot_titles
from routing.models.routes import HARMS
from routing.packs import BASE, load_pack, pack_names
from routing.rulebook.exchange import MAX_BYTES, BadRules, from_yaml
from routing.rulebook.names import topic_choices
from routing.rulebook.schema import Rulebook
from routing.rulebook.slots import COMMON_SLOTS, alternatives, slots_in
from routing.rulebook.topic_bundles import ANSWER_SLOT, Then

FEWEST_EXAMPLES = 3
THEN = [
    (Then.NOTHING, _("Nothing: the answer is enough")),
    (Then.PERSON, _("Call a person into the chat")),
    (Then.TICKET, _("Make a ticket for your team to answer later")),
]


class AnswerForm(forms.Form):
    def __init__(self, book: Rulebook, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.book = book
        self.fields["title"] = TextsField(
            book,
            rows=1,
            label=_("What it is about"),
            help_text=_("A few words, such as “Gift wrapping”. Customers may see them as a choice."),
        )
        self.fields["examples"] = forms.CharField(
            label=_("How customers ask"),
            help_text=_(
                "One question to a line, in any language. Give ten or more, each in different words: "
                "the fewer there are, the more often the bot has to ask."
            ),
            widget=UnfoldAdminTextareaWidget({"rows": 7}),
        )
        self.fields["answer"] = TextsField(
            book, label=_("The answer"), help_text=_("Whole sentences. Customers get them word for word.")
        )
        self.fields["then"] = forms.TypedChoiceField(
            label=_("After the answer"),
            help_text=_("For a request that only a person can carry out, such as a booking."),
            choices=THEN,
            coerce=Then,
            empty_value=Then.NOTHING,
            required=False,
            widget=UnfoldAdminSelectWidget,
        )
        self.fields["wording"] = TextsField(
            book,
            slots={ANSWER_SLOT: str(_("The answer"))} | slot_titles(book, COMMON_SLOTS),
            rows=2,
            required=False,
            label=_("Words around the answer"),
            help_text=_("Optional, as in “Good question! {{ANSWER}}”. If given, they are sent as they are."),
        )

    def clean_title(self) -> Texts:
        title = self._in_every_language("title")
        taken = {fold(text) for topic in self.book.topics.values() for text in topic.title.values()}
        for text in title.values():
            Fact._meta.get_field("title").run_validators(text)
            if fold(text) in taken:
                fault = _("There is already a topic “%(title)s”. Edit it under Topics, or use another name.")
                raise ValidationError(fault, params={"title": text})
        return title

    def clean_answer(self) -> Texts:
        return self._in_every_language("answer")

    def clean_examples(self) -> str:
        examples = as_typed(self.cleaned_data["examples"])
        if len(set(lines(examples))) < FEWEST_EXAMPLES:
            fault = _("Give at least %(count)s different questions, so that the bot can learn this topic.")
            raise ValidationError(fault, params={"count": FEWEST_EXAMPLES})
        return examples

    def clean_wording(self) -> Texts:
        wording: Texts = self.cleaned_data["wording"]
        for text in wording.values():
            if not all(ANSWER_SLOT in slots_in(alternative) for alternative in alternatives(text) or [""]):
                raise ValidationError(_("Put {{ANSWER}} where the answer should go."))
        return wording

    def _in_every_language(self, name: str) -> Texts:
        texts: Texts = self.cleaned_data[name]
        for code, language in self.book.languages.items():
            if code not in texts:
                raise ValidationError(_("Add the text in %(language)s."), params={"language": language.title})
        return texts


class RouteTesterForm(forms.Form):
    prefix = "try"

    topic = forms.ChoiceField(label=_("Topic"), widget=UnfoldAdminSelectWidget)
    emotion = forms.ChoiceField(label=_("Emotion"), choices=choices(EMOTIONS), widget=UnfoldAdminSelectWidget)
    harm = forms.ChoiceField(label=_("Harm"), choices=choices(HARMS), widget=UnfoldAdminSelectWidget)

    def __init__(self, book: Rulebook, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["topic"].choices = topic_choices(book)  # type: ignore[attr-defined]


class ImportForm(forms.Form):
    file = forms.FileField(label=_("Rules file"), widget=UnfoldAdminFileFieldWidget({"accept": ".yaml,.yml"}))

    def clean_file(self) -> Rulebook:
        try:
            return from_yaml(self.cleaned_data["file"].read(MAX_BYTES + 1))
        except BadRules as error:
            raise ValidationError(list(error.faults)) from error


def _pack_choices() -> list[tuple[str, object]]:
    packs = [(name, staff_title(name.capitalize())) for name in pack_names() if name != BASE]
    return [(BASE, _("The safety base alone")), *packs]


class PackForm(forms.Form):
    pack = forms.ChoiceField(label=_("Starter pack"), choices=_pack_choices, widget=UnfoldAdminSelectWidget)

    def book(self) -> Rulebook:
        return load_pack(self.cleaned_data["pack"])
