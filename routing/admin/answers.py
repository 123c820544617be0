from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.html import format_html
from django.utils.translation import gettext as _
from unfold.admin import ModelAdmin

from policies.admin_base import admin_page
from policies.schema import FactKind
from routing.forms.pages import AnswerForm
from routing.rulebook.draft import draft_book
from routing.rulebook.links import rule_url
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook
from routing.rulebook.topic_bundles import add_answer

PERMISSIONS = ("routing.add_topic", "policies.add_fact", "routing.add_route")


def add_answer_page(admin: ModelAdmin, request: HttpRequest) -> HttpResponse:
    if not request.user.has_perms(PERMISSIONS):
        raise PermissionDenied
    book, is_contact = draft_book(), "contact" in request.GET
    initial = _contact_questions(book) if is_contact else {}
    form = AnswerForm(book, request.POST if request.method == "POST" else None, initial=initial)
    if not form.is_valid():
        return admin_page(admin, request, "routing/add_answer.html", _("Add an answer"), form=form)
    route = add_answer(
        request.user, kind=FactKind.CONTACT if is_contact else FactKind.TEXT, **form.cleaned_data
    )
    added = format_html(
        '{} <a class="underline" href="{}">{}</a>',
        _("“%(title)s” is in the draft. Customers get it once you publish.") % {"title": route.title},
        rule_url(RuleRef(section="facts", key=route.key.upper())),
        _("Edit the answer"),
    )
    messages.success(request, added)
    return redirect("admin:index" if is_contact else "admin:routing_add_answer")


def _contact_questions(book: Rulebook) -> dict[str, object]:
    """Every business is asked these, so staff have only the answer to write."""
    title, examples = {}, []
    for code in book.languages:
        with translation.override(code):
            title[code] = _("Contacts and opening hours")
            examples += _(
                "what is your phone number\nhow can I call you\nwhat is your e-mail address\n"
                "how do I get in touch\nwhere are you\nwhat is the address\nhow do I find you\n"
                "when are you open\nwhat time do you close\nare you open at the weekend"
            ).splitlines()
    return {"title": title, "examples": "\n".join(dict.fromkeys(examples))}
