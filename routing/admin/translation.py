"""The page on which staff read, correct and approve a language's texts."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from unfold.admin import ModelAdmin

from policies.admin_base import admin_page, require
from policies.models import Language
from routing.admin.permissions import require_on_all_rules
from routing.forms.texts import as_typed
from routing.provider.client import is_configured
from routing.translation.actions import approve_translations, ask_model_to_translate
from routing.translation.check import translation_fault
from routing.translation.entries import Entry, entries_of

TEXTS_A_PAGE = 50


def translation_page(admin: ModelAdmin, request: HttpRequest, code: str) -> HttpResponse:
    user = require(request, "policies.change_language")
    require_on_all_rules(request, "change")
    language = get_object_or_404(Language, key=code)
    refused: dict[str, str] = {}
    if request.method == "POST" and "propose" in request.POST:
        ask_model_to_translate(user, language, _unproposed(entries_of(language)))
        return redirect(request.get_full_path())
    if request.method == "POST":
        approved, refused = _typed(request, entries_of(language))
        if approved:
            approve_translations(user, language, approved)
            messages.success(request, _("Approved translations: %(count)s.") % {"count": len(approved)})
        if not refused:
            return redirect(request.get_full_path())
        messages.error(request, _("Some texts were not approved. Each says why."))

    entries, shows_approved = entries_of(language), "approved" in request.GET
    listed = [entry for entry in entries if bool(entry.approved) is shows_approved]
    # What needs a correction comes first, then what needs only reading.
    listed.sort(key=lambda entry: (entry.id not in refused, not (entry.approved or entry.proposed)))
    page = Paginator(listed, TEXTS_A_PAGE).get_page(1 if refused else request.GET.get("page"))
    boxes = [(entry, refused.get(entry.id) or entry.approved or entry.proposed) for entry in page]
    return admin_page(
        admin,
        request,
        "routing/translation.html",
        _("Texts in %(language)s") % {"language": language.title},
        code=code,
        page=page,
        rows=[(entry, text, _fault(entry, text)) for entry, text in boxes],
        shows_approved=shows_approved,
        missing=sum(not entry.approved for entry in entries),
        unproposed=len(_unproposed(entries)),
        has_model=is_configured(),
        waiting=language.proposals.filter(is_waiting=True).count(),
        has_failed=language.proposals.filter(is_waiting=False, text="").exists(),
    )


def _unproposed(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not (entry.approved or entry.proposed)]


def _typed(request: HttpRequest, entries: list[Entry]) -> tuple[list[tuple[Entry, str]], dict[str, str]]:
    """The changed texts that pass the check, and by id those that do not."""
    typed = [(entry, as_typed(request.POST.get(entry.id, ""), entry.approved)) for entry in entries]
    changed = [(entry, text.replace("\0", "")) for entry, text in typed if text and text != entry.approved]
    refused = {entry.id: text for entry, text in changed if _fault(entry, text)}
    return [(entry, text) for entry, text in changed if entry.id not in refused], refused


def _fault(entry: Entry, text: str) -> str:
    """A text that staff wrote on the rule's own page may differ from the original as they like."""
    return translation_fault(entry.source, text) if text and text != entry.approved else ""
