from tempfile import TemporaryFile
from typing import Any

from django.contrib import admin, messages
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin

from conversations.privacy.erasing import erase
from conversations.privacy.exporting import export
from conversations.privacy.finding import Person
from conversations.privacy.forms import FindForm
from conversations.privacy.holdings import Holdings
from conversations.privacy.models import AuditEntry, CustomerData, Retention
from policies.admin_base import JournalAdmin, SingletonAdmin, admin_page, require

EXPORT, ERASE = "privacy.export_customer", "privacy.erase_customer"
LISTED = 20


@admin.register(Retention)
class RetentionAdmin(SingletonAdmin):
    fieldsets = [
        (
            None,
            {
                "description": _(
                    "Older conversations are deleted for good, with their photos, starting within ten "
                    "minutes of saving. One with an open handoff or ticket waits until that is closed. "
                    "Scenarios, learned examples, orders and the dashboard's totals stay."
                ),
                "fields": ["days"],
            },
        )
    ]

    def construct_change_message(self, request: HttpRequest, form: Any, *args: Any, **kwargs: Any) -> Any:
        change = {"old": form.initial["days"] or "∞", "new": form.cleaned_data["days"] or "∞"}
        return _("Days to keep conversations: %(old)s → %(new)s.") % change


@admin.register(CustomerData)
class CustomerDataAdmin(ModelAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.page), name="privacy_customerdata_changelist")]

    def page(self, request: HttpRequest) -> HttpResponseBase:
        require(request, EXPORT, ERASE)
        # Searches are posted, so that no address lands in a proxy's log. The desk links here by conversation.
        linked = request.GET.get("conversation")
        form = FindForm(request.POST or ({"by": "conversation", "value": linked} if linked else None))
        context: dict[str, Any] = {"form": form}
        if form.is_valid():
            if "export" in request.POST:
                return _download(request, form.person)
            if "erase" in request.POST and _erase(request, form.person):
                return redirect("admin:privacy_customerdata_changelist")
            context |= _preview(form.person)
        return admin_page(self, request, "privacy/customer.html", _("Export or erase a customer"), **context)


def _preview(person: Person) -> dict[str, Any]:
    own, guests = Holdings(person.conversation_ids), Holdings(person.guest_chat_ids)
    rows = zip(own.counts().items(), guests.counts().values(), strict=True)
    return {
        "person": person,
        "counts": [(title, count, in_guest_chats) for (title, count), in_guest_chats in rows],
        "orders": person.orders.count(),
        "conversations": own.conversations.order_by("-created_at")[:LISTED],
        "guest_chats": guests.conversations.order_by("-created_at")[:LISTED],
        "has_open_work": own.has_open_work() or guests.has_open_work(),
    }


def _download(request: HttpRequest, person: Person) -> FileResponse:
    require(request, EXPORT)
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    export(request.user, person, file, internal="internal" in request.POST)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=f"customer-{timezone.localdate()}.zip")


def _erase(request: HttpRequest, person: Person) -> bool:
    require(request, ERASE)
    if "confirmed" not in request.POST:
        messages.error(request, _("Nothing was erased. Tick the box to confirm."))
        return False
    total = erase(
        request.user, person, guest_chats="guest_chats" in request.POST, orders="orders" in request.POST
    )
    messages.success(request, _("Done. Conversations erased: %(count)s.") % {"count": total})
    return True


@admin.register(AuditEntry)
class AuditEntryAdmin(JournalAdmin):
    list_display = ["action_time", "user", "kind", "subject", "what"]
    list_display_links = None
    list_filter = ["user", "action_flag"]
    list_select_related = ["user", "content_type"]
    search_fields = ["object_repr", "change_message"]
    ordering = ["-id"]

    @admin.display(description=_("record"))
    def kind(self, entry: AuditEntry) -> str:
        return capfirst(entry.content_type.name) if entry.content_type else ""

    @admin.display(description=_("name"))
    def subject(self, entry: AuditEntry) -> str:
        return entry.object_repr

    @admin.display(description=_("what was done"))
    def what(self, entry: AuditEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
