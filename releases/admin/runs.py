"""Starting a run, watching it, and reading its verdicts."""

from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Case, Count, Q, When
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin

from conversations.actions.journal import Refused
from policies.admin_base import JournalAdmin, admin_page, require
from releases.admin.base import OVERRIDE, PUBLISH, START_RUNS, VIEW_DIALOGUES, VIEW_ORDERS, VIEW_RUNS, page
from releases.models import Result, Run
from releases.runs import actions
from releases.scenarios.transcript import load, spent
from routing.admin.cells import mark
from routing.rulebook.draft import draft_book
from routing.rulebook.links import rule_url
from routing.rulebook.names import title_of
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook

RESULTS_A_PAGE = 100
BROKE = Q(passed_before=True) & ~Q(failure="")
FIXED = Q(passed_before=False, failure="")


@admin.register(Run)
class RunAdmin(JournalAdmin):
    list_display = ["name", "kind", "outcome", "model_names", "tokens", "author", "created_at"]
    list_filter = ["kind"]
    list_select_related = ["author"]
    list_before_template = "releases/run_buttons.html"

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return any(map(request.user.has_perm, (VIEW_RUNS, START_RUNS, PUBLISH)))

    def get_urls(self) -> list[URLPattern]:
        return [page(self, "start/", _start, "start"), *super().get_urls()]

    @admin.display(description=_("run"))
    def name(self, run: Run) -> str:
        return str(run)

    @admin.display(description=_("outcome"))
    def outcome(self, run: Run) -> str:
        if run.failed:
            return mark(f"{run.get_status_display()} · {run.passed}/{run.total}", "red")
        if run.status in (Run.Status.DONE, Run.Status.PUBLISHED) and run.kind != Run.Kind.REPLAY:
            return mark(f"{run.get_status_display()} · {run.passed}/{run.total}", "green")
        return mark(run.get_status_display())

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        require(request, VIEW_RUNS, START_RUNS, PUBLISH)
        run = get_object_or_404(Run, pk=object_id if object_id.isdecimal() else 0)
        if run.kind == Run.Kind.REPLAY:
            require(request, VIEW_DIALOGUES)
        if request.method == "POST":
            return _act_on(request, run)
        return admin_page(
            self,
            request,
            "releases/run.html",
            f"{run}: {run.get_kind_display()}",
            run=run,
            may_stop=any(map(request.user.has_perm, _rights_to_stop(run))),
            may_be_overridden=actions.may_be_overridden(run),
            may_see_orders=request.user.has_perm(VIEW_ORDERS),
            **({} if run.is_unfinished else _report(run, request.GET.get("page"))),
        )


def _start(admin: ModelAdmin, request: HttpRequest) -> HttpResponse:
    require(request, START_RUNS, PUBLISH)
    if request.method != "POST":
        return redirect("admin:releases_run_changelist")
    kind = request.POST.get("kind", "")
    if kind not in Run.Kind.values or kind == Run.Kind.PUBLISH:
        raise Http404
    if kind == Run.Kind.REPLAY:
        require(request, VIEW_DIALOGUES)
    try:
        return redirect("admin:releases_run_change", actions.start_trial(request.user, Run.Kind(kind)).pk)
    except Refused as refusal:
        messages.warning(request, str(refusal))
        return redirect("admin:releases_run_changelist")


def _rights_to_stop(run: Run) -> tuple[str, ...]:
    return (PUBLISH,) if run.kind == Run.Kind.PUBLISH else (START_RUNS, PUBLISH)


def _act_on(request: HttpRequest, run: Run) -> HttpResponse:
    if "override_reason" in request.POST:
        require(request, PUBLISH)
        require(request, OVERRIDE)
        try:
            run = actions.override(request.user, run, request.POST["override_reason"].replace("\0", ""))
        except Refused as refusal:
            messages.error(request, str(refusal))
    else:
        require(request, *_rights_to_stop(run))
        actions.stop(request.user, run)
    return redirect("admin:releases_run_change", run.pk)


def _report(run: Run, page_number: str | None) -> dict[str, object]:
    book = draft_book()
    news_first = Case(When(BROKE, then=0), When(~Q(failure=""), then=1), When(FIXED, then=2), default=3)
    results = Paginator(run.results.order_by(news_first, "pk"), RESULTS_A_PAGE).get_page(page_number)
    report: dict[str, object] = {
        "results": results,
        "rows": [_row(result, book) for result in results],
        "since": run.results.aggregate(
            broke=Count("pk", filter=BROKE),
            fixed=Count("pk", filter=FIXED),
            new=Count("pk", filter=Q(passed_before=None)),
        ),
        "previous": Run.objects.filter(kind=run.kind, pk__lt=run.pk, seconds__gt=0).first(),
    }
    if run.kind == Run.Kind.COMPARISON:
        naive = list(run.results.values_list("other_failure", "other_transcript"))
        tokens, cost = spent([exchange for _failure, stored in naive for exchange in load(stored)])
        report["naive"] = {
            "passed": sum(not failure for failure, _stored in naive),
            "tokens": tokens,
            "cost": cost,
        }
    return report


def _row(result: Result, book: Rulebook) -> dict[str, object]:
    transcript = load(result.transcript)
    topics = dict.fromkeys(key for exchange in transcript if exchange.faults for key in exchange.topics)
    return {
        "result": result,
        "transcript": transcript,
        "other": load(result.other_transcript),
        "read_as": [
            (title_of(book, "topics", key), rule_url(RuleRef(section="topics", key=key))) for key in topics
        ],
    }
