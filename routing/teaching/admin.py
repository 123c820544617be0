from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from policies.admin_base import BigTableAdmin
from policies.knowledge.models import Article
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

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[WayToAsk], search_term: str
    ) -> tuple[QuerySet[WayToAsk], bool]:
        """Reads each article's title once. The admin's own search reads it for each of its ways."""
        for word in search_term.split():
            articles = Article.objects.filter(title__icontains=word)
            of_topic = Q(article=None) & Q(topic__icontains=word)
            queryset = queryset.filter(Q(article__in=articles) | of_topic | Q(text__icontains=word))
        return queryset, False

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
