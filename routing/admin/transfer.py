"""Export, import and starter packs. Replacing the draft always shows the changes first."""

from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from unfold.admin import ModelAdmin

from policies.admin_base import admin_page, require
from routing.admin.permissions import may_on_all_rules, require_on_all_rules
from routing.forms.pages import ImportForm, PackForm
from routing.install import start_from_pack
from routing.packs import BASE
from routing.rulebook.diff import diff
from routing.rulebook.draft import draft_book, draft_stamp, write_draft
from routing.rulebook.exchange import to_yaml
from routing.rulebook.schema import Rulebook
from routing.rulebook.validation import problems
from routing.upgrade.rules import upgraded

# The session's key for a rulebook that awaits confirmation.
OFFERED = "offered_rules"
# A pack's demo products and articles reach customers at once, and its scenarios guard every publish.
PUBLISH = "releases.publish_rules"


def transfer_page(admin: ModelAdmin, request: HttpRequest) -> HttpResponse:
    require_on_all_rules(request, "view")
    upload, pack = ImportForm(), PackForm()
    if request.method == "POST":
        require_on_all_rules(request, "change")
        if "pack" in request.POST:
            require(request, PUBLISH)
            if (pack := PackForm(request.POST)).is_valid():
                return _offer(request, pack.book(), pack.cleaned_data["pack"])
        elif (upload := ImportForm(request.POST, request.FILES)).is_valid():
            return _offer(request, upload.cleaned_data["file"], pack="")
    return admin_page(
        admin,
        request,
        "routing/transfer.html",
        _("Export, import and starter packs"),
        upload=upload,
        pack=pack,
        may_replace=may_on_all_rules(request, "change"),
        may_install=request.user.has_perm(PUBLISH),
    )


def export_file(admin: ModelAdmin, request: HttpRequest) -> HttpResponse:
    require_on_all_rules(request, "view")
    headers = {"Content-Disposition": content_disposition_header(True, "rules.yaml")}
    return HttpResponse(to_yaml(draft_book()), "application/yaml; charset=utf-8", headers=headers)


def replace_page(admin: ModelAdmin, request: HttpRequest) -> HttpResponse:
    require_on_all_rules(request, "change")
    if not (offered := request.session.get(OFFERED)):
        return redirect("admin:routing_transfer")
    book = upgraded(Rulebook.model_validate_json(offered["book"]))
    shown = f"{offered['id']} {draft_stamp()}"
    if request.method == "POST":
        if request.POST.get("shown") == shown:
            if offered["pack"]:
                require(request, PUBLISH)
                start_from_pack(request.user, offered["pack"], book)
            else:
                write_draft(request.user, book)
            del request.session[OFFERED]
            messages.success(
                request, _("The draft is replaced. Customers get the new rules once you publish.")
            )
            return redirect("admin:index" if offered["pack"] else "admin:routing_transfer")
        messages.warning(request, _("Something changed while you were reading. Check the list again."))
    return confirmation_page(admin, request, book, offered["pack"], shown)


def confirmation_page(
    admin: ModelAdmin, request: HttpRequest, book: Rulebook, pack: str, shown: str, removes_demo: bool = False
) -> HttpResponse:
    """Its form posts `shown` back to the same address."""
    return admin_page(
        admin,
        request,
        "routing/replace.html",
        _("Replace the draft?"),
        changes=diff(draft_book(), book),
        problems=problems(book),
        is_pack=bool(pack),
        is_demo=pack not in ("", BASE),
        removes_demo=removes_demo,
        shown=shown,
    )


def _offer(request: HttpRequest, book: Rulebook, pack: str) -> HttpResponse:
    request.session[OFFERED] = {"id": uuid4().hex, "book": book.model_dump_json(), "pack": pack}
    return redirect("admin:routing_replace")
