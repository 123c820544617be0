"""The queue."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from conversations.assignment.actions import mark_online, set_volunteering
from conversations.desk.admin.base import DeskAdmin, View, action
from conversations.desk.queue import ROWS, Queue
from conversations.models import Handoff
from policies.admin_base import admin_page, require
from routing import live
from routing.models import ClosedTopic
from routing.store import published_book

TEAM_IN_SESSION = "desk_team"


def queue_context(request: HttpRequest) -> dict[str, Any]:
    """The chosen team is remembered for the session."""
    book = published_book()
    if "team" in request.GET and request.GET["team"] in ("", *book.teams):
        request.session[TEAM_IN_SESSION] = request.GET["team"]
    team = request.session.get(TEAM_IN_SESSION, "")
    queue = Queue(require(request, "conversations.view_handoff"), book, team if team in book.teams else "")
    tabs = queue.tabs()
    tab_of = {tab.key: tab for tab in tabs}
    tab = tab_of.get(request.GET.get("tab", ""), tabs[0])
    return {
        "book": book,
        "queue": queue,
        "is_volunteer": mark_online(queue.user, queue.team),
        "tabs": tabs,
        "tab_of": tab_of,
        "tab": tab,
        "is_cut_short": tab.count > ROWS,
        "waiting": queue.handoffs("waiting"),
        "mine": queue.handoffs("mine"),
        "others": queue.handoffs("others") if tab.key == "others" else [],
        "switches": live.switches(),
        "closed_topics": ClosedTopic.objects.order_by("topic"),
    }


def queue_changes(request: HttpRequest) -> HttpResponse:
    template = "desk/rail.html" if "rail" in request.GET else "desk/queue_live.html"
    return render(request, template, queue_context(request))


@action
def switch(request: HttpRequest) -> None:
    user = require(request, "routing.change_switches")
    if "paused" in request.POST:
        live.set_paused(user, request.POST["paused"] == "on")
    if "suggest_only" in request.POST:
        live.set_suggest_only(user, request.POST["suggest_only"] == "on")


@action
def volunteer(request: HttpRequest) -> None:
    user = require(request, "conversations.change_conversation")
    set_volunteering(user, request.POST.get("volunteer") == "on", request.session.get(TEAM_IN_SESSION, ""))


@action
def reopen_topic(request: HttpRequest) -> None:
    live.reopen_topic(require(request, "routing.delete_closedtopic"), request.POST.get("topic", ""))


@admin.register(Handoff)
class HandoffAdmin(DeskAdmin):
    def pages(self) -> list[tuple[str, str, View]]:
        return [
            ("live/", "live", queue_changes),
            ("switch/", "switch", switch),
            ("volunteer/", "volunteer", volunteer),
            ("reopen-topic/", "reopen_topic", reopen_topic),
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return admin_page(self, request, "desk/queue.html", _("Desk"), opts=None, **queue_context(request))
