from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextareaWidget

from policies.knowledge.actions import delete_articles, save_article
from policies.knowledge.indexing import waiting_articles
from policies.knowledge.models import Article
from policies.knowledge.passages import split_passages
from policies.models import Language
from policies.tables.pages import ImportingAdmin


class ArticleForm(forms.ModelForm[Article]):
    class Meta:
        widgets = {"questions": UnfoldAdminTextareaWidget(attrs={"rows": 3})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "language" in self.fields:
            saved = {self.instance.language: self.instance.language} if self.instance.pk else {}
            titles = saved | dict(Language.objects.values_list("key", "title"))
            self.fields["language"].widget = UnfoldAdminSelectWidget(choices=list(titles.items()))

    def clean_body(self) -> str:
        body: str = self.cleaned_data["body"].replace("\r\n", "\n")
        if not any(split_passages(body)):
            raise forms.ValidationError(_("Write some text under the heading."))
        return body


@admin.register(Article)
class ArticleAdmin(ImportingAdmin):
    table = "articles"
    form = ArticleForm
    fields = ["title", "body", "questions", "part_of", "language", "url", "audiences"]
    list_display = ["title", "language", "audiences", "is_indexed", "demo"]
    list_filter = ["language", "is_demo"]
    list_before_template = "knowledge/list_hint.html"
    search_fields = ["title", "body"]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        response: HttpResponse = super().changelist_view(request, {"waiting": waiting_articles().count()})
        return response

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[Any, int], set[str], list[str]]:
        """Passages are derived, so they need no mention or permission."""
        return [str(article) for article in objs], {self.opts.verbose_name_plural: len(objs)}, set(), []

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        save_article(obj)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        delete_articles(Article.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Article]) -> None:
        delete_articles(queryset)
