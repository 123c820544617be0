from difflib import unified_diff
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin

from policies.admin_base import admin_page, require
from policies.help_sites import actions
from policies.help_sites.addresses import resolve
from policies.help_sites.models import Finding, HelpSite, Page
from policies.help_sites.tasks import start_reading
from policies.knowledge.indexing import waiting_articles

State = Finding.State

PER_PAGE = 50
UNREAD_SHOWN = 50
MOST_COMPARED_LINES = 1000


class HelpSiteForm(forms.ModelForm[HelpSite]):
    def clean_url(self) -> str:
        typed = self.cleaned_data["url"]
        if not (url := resolve(typed if "://" in typed else f"https://{typed}")):
            raise forms.ValidationError(
                _("Use an address like https://example.com/help, with no password in it.")
            )
        return url


@admin.register(HelpSite)
class HelpSiteAdmin(ModelAdmin):
    form = HelpSiteForm
    list_display = ["address", "in_use", "waiting", "read_at", "problem_text"]
    list_display_links = None
    actions = None

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.findings_view)
        return [path("<int:site_id>/articles/", view, name="help_sites_findings"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[HelpSite]:
        return HelpSite.objects.annotate(
            in_use=Count("findings__article"), waiting=Count("findings", Q(findings__state=State.WAITING))
        )

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["url"] if obj else []

    @admin.display(description=_("address"))
    def address(self, site: HelpSite) -> str:
        return format_html('<a class="text-link" href="{}">{}</a>', _findings_url(site), site.url)

    @admin.display(description=State.APPROVED.label)
    def in_use(self, site: Any) -> int:
        return int(site.in_use)

    @admin.display(description=State.WAITING.label)
    def waiting(self, site: Any) -> int:
        return int(site.waiting)

    @admin.display(description="")
    def problem_text(self, site: HelpSite) -> str:
        return site.problem

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        obj.staff_language = get_language() or "en"
        # A worker may be writing the other fields.
        obj.save(update_fields=[*form.changed_data, "staff_language"] if change else None)
        if not change:
            start_reading(obj)

    def response_add(
        self, request: HttpRequest, obj: Any, post_url_continue: str | None = None
    ) -> HttpResponse:
        return redirect(_findings_url(obj))

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[Any, int], set[str], list[str]]:
        articles = Finding.objects.filter(site__in=objs, article__isnull=False).count()
        return (
            list(map(str, objs)),
            {self.opts.verbose_name_plural: len(objs), _("articles"): articles},
            set(),
            [],
        )

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        actions.delete_site(obj)

    def findings_view(self, request: HttpRequest, site_id: int) -> HttpResponse:
        require(request, "help_sites.view_helpsite")
        site = get_object_or_404(HelpSite, pk=site_id)
        if request.method == "POST":
            _act(request, site)
            return redirect(request.path)
        # An article that staff deleted is one that they left out.
        by_state = {
            State.WAITING: site.findings.filter(state=State.WAITING),
            State.APPROVED: site.findings.filter(state=State.APPROVED, article__isnull=False),
            State.DECLINED: site.findings.filter(
                Q(state=State.DECLINED) | Q(state=State.APPROVED, article=None)
            ),
        }
        counts = {state: findings.count() for state, findings in by_state.items()}
        usual = State.WAITING if counts[State.WAITING] else State.APPROVED
        state = next((it for it in State if it == request.GET.get("state")), usual)
        listed = Paginator(by_state[state].select_related("article").order_by("pk"), PER_PAGE)
        shown = listed.get_page(request.GET.get("page"))
        response = admin_page(
            self,
            request,
            "help_sites/findings.html",
            site.url,
            help_site=site,
            version=_version(site),
            state=state,
            counts=counts,
            page=shown,
            rows=[(finding, _changed_lines(finding)) for finding in shown],
            **_progress(site),
        )
        if site.is_reading or (state == State.APPROVED and waiting_articles().exists()):
            response["Refresh"] = "2"
        return response


def _act(request: HttpRequest, site: HelpSite) -> None:
    user = require(request, "help_sites.change_helpsite")
    chosen = site.findings.filter(pk__in=[pk for pk in request.POST.getlist("finding") if pk.isdecimal()])
    if "read" in request.POST:
        start_reading(site)
    elif request.POST.get("version") != _version(site):
        messages.warning(request, _("The site was read again meanwhile. Look at its text once more."))
    elif "approve_all" in request.POST:
        actions.approve(user, site, site.findings.filter(state=State.WAITING))
    elif "approve" in request.POST:
        actions.approve(user, site, chosen)
    else:
        actions.decline(user, site, chosen)


def _progress(site: HelpSite) -> dict[str, object]:
    pages = site.pages.filter(is_sitemap=False).only("url", "outcome", "site")
    done = pages.exclude(outcome=Page.Outcome.WAITING).count() if site.root else 0
    unread = pages.exclude(outcome__in=[Page.Outcome.WAITING, Page.Outcome.READ, Page.Outcome.MOVED])
    in_use = site.findings.filter(article__isnull=False).count()
    unindexed = site.findings.filter(article__is_indexed=False).count()
    return {
        "pages": pages.count(),
        "pages_done": done,
        "unread_count": unread.count(),
        "unread": unread.order_by("outcome", "pk")[:UNREAD_SHOWN],
        "in_use": in_use,
        "searchable": in_use - unindexed,
    }


def _changed_lines(finding: Finding) -> list[tuple[str, str]]:
    """Each with its sign: what approving would take from the bot's text, and what it would add."""
    if not finding.article or finding.state == State.APPROVED:
        return []
    old, new = ([it.title, *it.body.splitlines()] for it in (finding.article, finding))
    if len(old) + len(new) > 2 * MOST_COMPARED_LINES:
        return []
    lines = list(unified_diff(old, new, n=0, lineterm=""))[2:]
    return [(line[0], line[1:]) for line in lines if line[0] != "@" and line[1:].strip()]


def _version(site: HelpSite) -> str:
    return str(site.read_at.timestamp() if site.read_at else "")


def _findings_url(site: HelpSite) -> str:
    return reverse("admin:help_sites_findings", args=[site.pk])
