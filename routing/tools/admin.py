"""The products' pages. They are here because their boxes for each language come from the rulebook."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from language.words import stems
from policies.catalogue.actions import delete_products, save_product
from policies.catalogue.models import Product
from policies.models.base import in_staff_language
from policies.tables.pages import ImportingAdmin
from routing.forms.texts import TextsField
from routing.rulebook.draft import draft_book


class ProductForm(forms.ModelForm[Product]):
    class Media:
        css = {"all": ["routing/rules.css"]}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "options" in self.fields:
            self.fields["options"].widget.attrs["rows"] = 2
        for name, rows in {"name": 1, "attributes": 7}.items():
            if plain := self.fields.get(name):
                self.fields[name] = TextsField(
                    draft_book(),
                    saved=getattr(self.instance, name),
                    rows=rows,
                    label=plain.label,
                    help_text=plain.help_text,
                    required=plain.required,
                )


@admin.register(Product)
class ProductAdmin(ImportingAdmin):
    table = "products"
    form = ProductForm
    list_display = ["title", "sku", "category", "price", "stock", "demo"]
    list_filter = ["is_demo"]
    search_fields = ["sku"]
    search_help_text = _("Name or SKU")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        may_edit = obj is None or self.has_change_permission(request, obj)
        name, attributes = ("name", "attributes") if may_edit else ("title", "attribute_lines")
        return [
            (None, {"fields": [name, ("sku", "category"), ("price", "url"), attributes, "search_words"]}),
            (_("Sale and variants"), {"fields": [("old_price", "sale_ends_on"), ("variant_of", "options")]}),
            (_("Never told to customers"), {"fields": [("purchase_price", "stock")]}),
        ]

    @admin.display(description=_("name"))
    def title(self, product: Product) -> str:
        return str(product)

    @admin.display(description=_("attributes"))
    def attribute_lines(self, product: Product) -> str:
        return in_staff_language(product.attributes)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Product], search_term: str
    ) -> tuple[QuerySet[Product], bool]:
        by_words = Q(*(Q(terms__contains=term) for term in stems(search_term)[:10]))
        return queryset.filter(
            by_words | Q(sku__istartswith=search_term.strip())
        ) if by_words else queryset, False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        save_product(obj)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        delete_products(Product.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Product]) -> None:
        delete_products(queryset)
