from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from unfold.decorators import action

from policies.admin_base import admin_page
from policies.records.models import RecordField, RecordKind, RecordStage
from policies.records.schema import ORDER
from routing.admin.base import PartInline, RuleAdmin
from routing.forms.rules import PartForm, RecordKindForm
from routing.packs.orders import with_orders
from routing.rulebook.draft import draft_book, read_draft, write_draft


class FieldInline(PartInline):
    model = RecordField
    form = PartForm
    fields = ["title", "type", "is_said", "key"]


class StageInline(PartInline):
    model = RecordStage
    form = PartForm
    fields = ["title", "phase", "spellings", "key"]


@admin.register(RecordKind)
class RecordKindAdmin(RuleAdmin):
    form = RecordKindForm
    intro = _(
        "What customers may ask after: orders, bookings, subscriptions. Give a kind its stages and fields, "
        "and name it in a row of the routing table. Its own wordings go under “Standard phrases”."
    )
    fields = ["title", "phrases", "proofs", "sample_numbers", "key"]
    inlines = [StageInline, FieldInline]
    list_display = ["title"]
    actions_list = ["add_orders"]

    def has_add_orders_permission(self, request: HttpRequest) -> bool:
        return self.has_add_permission(request) and ORDER not in draft_book().record_kinds

    @action(description=_("Add orders"), url_path="orders", icon="local_shipping", permissions=["add_orders"])  # type: ignore[untyped-decorator]
    def add_orders(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return admin_page(self, request, "routing/add_orders.html", _("Add orders"))
        write_draft(request.user, with_orders(read_draft()))
        return redirect("admin:records_recordkind_changelist")
