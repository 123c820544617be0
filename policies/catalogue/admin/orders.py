from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet, TextField
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextareaWidget

from policies.catalogue.actions import save_order
from policies.catalogue.models import Order
from policies.catalogue.models.order import number_key
from policies.tables.pages import ImportingAdmin


@admin.register(Order)
class OrderAdmin(ImportingAdmin):
    table = "orders"
    list_display = ["number", "stage", "name", "email", "promised_on", "delivered_on", "demo"]
    list_filter = ["stage", "is_demo"]
    sortable_by = ()
    search_fields = ["number"]
    search_help_text = _("Whole number, e-mail or customer ID")
    formfield_overrides = {TextField: {"widget": UnfoldAdminTextareaWidget(attrs={"rows": 3})}}
    fieldsets = [
        (None, {"fields": [("number", "stage"), ("items", "categories")]}),
        (_("Customer"), {"fields": ["customer_id", "email", "phone", "name", "address"]}),
        (_("Delivery"), {"fields": ["placed_on", "promised_on", "delivered_on", "tracking"]}),
    ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Order], search_term: str
    ) -> tuple[QuerySet[Order], bool]:
        if term := search_term.strip():
            queryset = queryset.filter(
                Q(number_key=number_key(term)) | Q(email=term.lower()) | Q(customer_id=term)
            )
        return queryset, False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        save_order(obj)
