from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Case, F, When
from django.http import HttpRequest, QueryDict
from django.urls import URLPattern, path
from django.utils.translation import gettext_lazy as _

from policies.models.base import staff_title
from policies.schema import Emotion, Harm
from routing.admin import answers, transfer
from routing.admin.base import RuleAdmin
from routing.admin.cells import mark
from routing.forms.pages import RouteTesterForm
from routing.forms.rules import RouteForm
from routing.models import Route
from routing.models.routes import TOOLS
from routing.rulebook.draft import draft_book
from routing.rulebook.links import rule_url
from routing.rulebook.refs import RuleRef
from routing.rulebook.schema import Rulebook, Tool

ANY = _("Any")
PAGES = {
    "add_answer": answers.add_answer_page,
    "transfer": transfer.transfer_page,
    "export": transfer.export_file,
    "replace": transfer.replace_page,
}


@admin.register(Route)
class RouteAdmin(RuleAdmin):
    form = RouteForm
    intro = _(
        "Of the rows that fit a message, the one nearest the top wins. The table sorts itself: "
        "a row that names a harm beats one that names a topic, and that beats one that names only "
        "an emotion. A stop topic goes to a person whatever its row says."
    )
    fieldsets = [
        (None, {"fields": ["title", "key"]}),
        (_("When"), {"fields": ["topic", "emotion", "harm"]}),
        (_("What the bot says"), {"fields": ["wording", "facts", "voice_mode", "persona"]}),
        (
            _("What the bot does"),
            {"fields": ["handoff_team", "tools", "record_kind", "condition_table", "intake", "operation"]},
        ),
    ]
    list_display = ["title", "when_harm", "when_topic", "when_emotion", "does"]
    list_select_related = ["topic", "handoff_team", "condition_table", "operation"]
    list_before_template = "routing/which_row_wins.html"

    def get_urls(self) -> list[URLPattern]:
        pages = [
            path(f"{name}/", self.admin_site.admin_view(partial(view, self)), name=f"routing_{name}")
            for name, view in PAGES.items()
        ]
        return [*pages, *super().get_urls()]

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """As `Route.precedence`, with each topic's rows kept together."""
        by_caution = [When(harm=harm.value, then=rank) for rank, harm in enumerate(reversed(Harm))]
        return [
            Case(*by_caution, default=len(Harm)).asc(),
            F("topic__position").asc(nulls_last=True),
            F("emotion").desc(),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        # The list takes any parameter for a filter, so the tester's are taken out.
        others = request.GET.copy()
        tried = QueryDict(mutable=True)
        for name in [name for name in others if name.startswith(f"{RouteTesterForm.prefix}-")]:
            tried.setlist(name, others.pop(name))
        request.GET = others  # type: ignore[assignment]
        book = draft_book()
        form = RouteTesterForm(book, tried or None)
        ranked = _rows_that_fit(book, **form.cleaned_data) if form.is_valid() else []
        return super().changelist_view(request, {"tester": form, "ranked": ranked, **(extra_context or {})})

    @admin.display(description=_("harm"))
    def when_harm(self, route: Route) -> str:
        if not route.harm:
            return str(ANY)
        return mark(route.get_harm_display(), "red" if Harm(route.harm).is_danger else "amber")

    @admin.display(description=_("topic"))
    def when_topic(self, route: Route) -> str:
        return str(route.topic or ANY)

    @admin.display(description=_("emotion"))
    def when_emotion(self, route: Route) -> str:
        return str(route.get_emotion_display() or ANY)

    @admin.display(description=_("what the bot does"))
    def does(self, route: Route) -> str:
        steps = [str(TOOLS[tool]) for tool in route.tools]
        if route.condition_table:
            steps.insert(0, _("Decide by “%(table)s”") % {"table": route.condition_table})
        if route.operation:
            steps.append(_("Propose “%(operation)s”") % {"operation": route.operation})
        if route.handoff_team and Tool.CREATE_TICKET not in route.tools:
            steps.append(_("Hand over to %(team)s") % {"team": route.handoff_team})
        return " · ".join(steps) or str(_("Answer"))


def _rows_that_fit(book: Rulebook, topic: str, emotion: str, harm: str) -> list[tuple[str, str]]:
    """Titles and links: the winner, then the rows that would win without it."""
    ranked = []
    left = dict(book.routes)
    while key := book.model_copy(update={"routes": left}).route_for(topic, Emotion(emotion), Harm(harm)):
        ranked.append((staff_title(left.pop(key).title), rule_url(RuleRef(section="routes", key=key))))
    return ranked
