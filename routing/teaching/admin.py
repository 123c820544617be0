from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from policies.admin_base import BigTableAdmin
from routing.rulebook.names import title_of
from routing.store import published_book
from routing.teaching.actions import delete_ways
from routing.teaching.models import WayToAsk


@admin.register(WayToAsk)
class WayToAskAdmin(BigTableAdmin):
    list_display = ["text", "leads_to", "source", "created_at"]
    list_filter = ["source"]
    fields = ["text", "leads_to", "source", "created_at"]
    search_fields = ["text", "article__title", "topic"]
    ordering = ["-id"]
    list_before_template = "teaching/about_ways.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[WayToAsk]:
        return WayToAsk.objects.select_related("article").defer("vector", "article__body")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: WayToAsk) -> None:
        delete_ways(WayToAsk.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[WayToAsk]) -> None:
        delete_ways(queryset)

    @admin.display(description=_("leads to"))
    def leads_to(self, way: WayToAsk) -> str:
        return way.article.title if way.article else title_of(published_book(), "topics", way.topic)
