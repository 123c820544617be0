"""The desk's lists: what needs a person, in the order to take it."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Left
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conversations.models import Event, Handoff, Message, Ticket
from conversations.models.handoff import QUEUE_ORDER
from routing.gate.hours import answer_due
from routing.rulebook.schema import Rulebook
from routing.triage.result import Urgency

ROWS = 50
COUNTED = 999
PREVIEW_LENGTH = 200
TITLES = {
    "waiting": _("Waiting"),
    "mine": _("Mine"),
    "others": _("With colleagues"),
    "tickets": _("Tickets"),
    "flagged": _("Flagged"),
}


@dataclass(frozen=True)
class Tab:
    key: str
    title: StrOrPromise
    count: int

    @property
    def is_capped(self) -> bool:
        return self.count == COUNTED


@dataclass(frozen=True)
class Queue:
    user: User
    book: Rulebook
    # Empty for every team.
    team: str = ""

    def tabs(self) -> list[Tab]:
        lists = self._lists()
        return [Tab(key, TITLES[key], lists[key].order_by().values("pk")[:COUNTED].count()) for key in TITLES]

    def handoffs(self, tab: str) -> list[Handoff]:
        public = Message.objects.filter(conversation=OuterRef("conversation"), kind=Message.Kind.PUBLIC)
        # Ordered as the transcript's index is, so that no other index tempts the planner.
        latest = public.order_by("-conversation_id", "-id")
        asked = latest.exclude(author__in=[Message.Author.BOT, Message.Author.OPERATOR])
        rows = self._lists()[tab].annotate(
            preview=Subquery(asked.values(start=Left("text", PREVIEW_LENGTH))[:1]),
            last_question=Subquery(asked.values("pk")[:1]),
            last_author=Subquery(latest.exclude(author=Message.Author.BOT).values("author")[:1]),
        )
        handoffs = list(rows.select_related("conversation", "operator")[:ROWS])
        now = timezone.now()
        for handoff in handoffs:
            due = None if handoff.claimed_at else answer_due(self.book, handoff.team, handoff.opened_at)
            handoff.is_overdue = due is not None and due < now
        return handoffs

    def tickets(self) -> list[Ticket]:
        return list(self._lists()["tickets"][:ROWS])

    def flagged(self) -> list[Event]:
        events = self._lists()["flagged"].select_related("message__reply")
        return list(events.defer("message__trace_data")[:ROWS])

    def _lists(self) -> dict[str, QuerySet[Any]]:
        handoffs = Handoff.objects.filter(closed_at=None).order_by(*QUEUE_ORDER)
        tickets = Ticket.objects.filter(resolved_at=None).order_by("created_at")
        of_team = handoffs
        if self.team:
            # No filter hides danger, or work whose team no longer exists.
            elsewhere = Q(team__in=set(self.book.teams) - {self.team})
            of_team = handoffs.filter(~elsewhere | Q(urgency=Urgency.DANGER))
            tickets = tickets.exclude(elsewhere)
        return {
            "waiting": of_team.filter(operator=None),
            "mine": handoffs.filter(operator=self.user),
            "others": of_team.exclude(operator=None).exclude(operator=self.user),
            "tickets": tickets,
            "flagged": Event.objects.filter(verdict=Event.Verdict.PENDING).order_by("-id"),
        }
