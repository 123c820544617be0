from typing import Any
from zoneinfo import ZoneInfo

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from policies.models import Fact, Persona, Phrase
from routing.admin.base import RuleAdmin
from routing.admin.cells import mark, preview
from routing.forms.rules import FactForm, PhraseForm
from routing.rulebook.draft import draft_book
from routing.rulebook.record_phrases import known_phrases
from routing.rulebook.slots import PHRASES


@admin.register(Fact)
class FactAdmin(RuleAdmin):
    form = FactForm
    intro = _("Everything that the bot may state: terms, prices, contacts. Keep each fact to one matter.")
    fieldsets = [
        (None, {"fields": ["title", "text", "kind", "examples", "key"]}),
        (
            _("When and for whom"),
            {
                "description": _("Dates are in the business's time zone."),
                "fields": ["starts_at", "ends_at", "audiences"],
            },
        ),
    ]
    list_display = ["title", "says", "kind", "note"]
    list_filter = ["kind", "is_demo"]

    @admin.display(description=_("text"))
    def says(self, fact: Fact) -> str:
        return preview(fact.text)

    @admin.display(description=_("note"))
    def note(self, fact: Fact) -> str:
        now = timezone.now()
        if fact.is_demo:
            return mark(_("Demo"), "amber")
        if fact.ends_at and fact.ends_at <= now:
            return mark(_("Expired"), "red")
        if fact.starts_at and fact.starts_at > now:
            return mark(_("Not started"))
        return mark(_("For some groups")) if fact.audiences else ""

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        # The draft's time zone, which may not be the published one yet.
        with timezone.override(ZoneInfo(draft_book().business.time_zone)):
            response = super().changeform_view(request, *args, **kwargs)
            return response.render() if isinstance(response, TemplateResponse) else response


@admin.register(Persona)
class PersonaAdmin(RuleAdmin):
    intro = _("How the bot sounds. The customer's emotion picks the persona; what is said stays the same.")
    fields = ["title", "emotion", "description", "opening", "key"]
    list_display = ["title", "emotion", "opens_with"]
    search_fields = []

    @admin.display(description=_("opening words"))
    def opens_with(self, persona: Persona) -> str:
        return preview(persona.opening)


@admin.register(Phrase)
class PhraseAdmin(RuleAdmin):
    form = PhraseForm
    intro = _("Sentences that the bot needs on any topic: greeting, handing over, asking for a number.")
    fields = ["title", "wording", "key"]
    list_display = ["title", "says"]

    @admin.display(description=_("wording"))
    def says(self, phrase: Phrase) -> str:
        return preview(phrase.wording)

    def has_add_permission(self, request: HttpRequest) -> bool:
        book = draft_book()
        return super().has_add_permission(request) and not set(known_phrases(book)) <= set(book.phrases)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.pk in PHRASES)
