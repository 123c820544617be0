"""The pages that say what to write next: unanswered questions, and the self-test."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from conversations.insights.models import Contradiction, Miss, SelfTest, Tally
from policies.admin_base import JournalAdmin, admin_page, require
from policies.knowledge.importer import ArticleImporter
from policies.knowledge.models import Article

MISSES_A_PAGE = 50
CONTRADICTIONS_SHOWN = 100


class GapForm(forms.ModelForm[Article]):
    key = forms.UUIDField(widget=forms.HiddenInput)

    class Meta:
        model = Article
        fields = ["title", "body", "questions"]
        widgets = {
            "title": UnfoldAdminTextInputWidget,
            "body": UnfoldAdminTextareaWidget(attrs={"rows": 3}),
            "questions": UnfoldAdminTextareaWidget(attrs={"rows": 3}),
        }
        help_texts = dict.fromkeys(fields, "")

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        self.instance.language = ArticleImporter().language_of(data.get("body", ""))
        if Article.objects.filter(title=data.get("title"), language=self.instance.language).exists():
            self.add_error("title", _("There is already an article with this title in this language."))
        return data


@admin.register(Tally)
class InsightsAdmin(JournalAdmin):
    """The pages import late what loads the models' libraries."""

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("unanswered/", view(self.unanswered_view), name="insights_unanswered"),
            path("self-test/", view(self.self_test_view), name="insights_self_test"),
        ]

    def unanswered_view(self, request: HttpRequest) -> HttpResponse:
        from conversations.insights import unanswered

        require(request, "review.view_item")
        posted = GapForm(request.POST) if request.method == "POST" else None
        if posted is not None:
            user, is_valid = require(request, "review.change_item"), posted.is_valid()
            if "dismiss" in request.POST and "key" in posted.cleaned_data:
                unanswered.dismiss_gap(user, posted.cleaned_data["key"])
                return redirect(request.path)
            if is_valid:
                require(request, "knowledge.add_article")
                unanswered.answer_gap(user, posted.cleaned_data["key"], posted.instance)
                messages.success(
                    request, _("The bot now answers “%(title)s”.") % {"title": posted.instance.title}
                )
                return redirect(request.path)
        rows = []
        for gap in unanswered.gaps():
            ways, body = "\n".join(gap.other_ways), gap.draft.text if gap.draft else ""
            initial = {"key": gap.key, "title": gap.title, "body": body, "questions": ways}
            is_refused = posted is not None and posted.cleaned_data.get("key") == gap.key
            rows.append(
                (gap, GapForm(request.POST if is_refused else None, initial=initial, auto_id=f"{gap.key}_%s"))
            )
        return admin_page(self, request, "insights/unanswered.html", _("Unanswered questions"), rows=rows)

    def self_test_view(self, request: HttpRequest) -> HttpResponse:
        from conversations.insights.self_test.asking import Cause
        from conversations.insights.self_test.running import current_version

        require(request, "insights.view_tally")
        if request.method == "POST":
            require(request, "knowledge.change_article")
            Contradiction.objects.filter(key=request.POST.get("dismiss", "")).update(is_dismissed=True)
            return redirect(request.path)
        test = SelfTest.objects.defer("cases").first() or SelfTest()
        is_current = test.version == current_version() != ""
        misses = Paginator(Miss.objects.order_by("-is_unreachable", "pk"), MISSES_A_PAGE)
        page = misses.get_page(request.GET.get("page"))
        response = admin_page(
            self,
            request,
            "insights/self_test.html",
            _("Self-test"),
            test=test,
            done=test.done if is_current else 0,
            is_finished=is_current and test.finished_at,
            reached=test.total - misses.count,
            page=page,
            misses=[(miss, [(it, Cause(it["cause"]).label) for it in miss.questions]) for miss in page],
            contradictions=Contradiction.objects.filter(is_dismissed=False).order_by("key")[
                :CONTRADICTIONS_SHOWN
            ],
        )
        if not (is_current and test.finished_at):
            response["Refresh"] = "3"
        return response
