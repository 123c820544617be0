"""The desk's lists: what needs a person, in the order to take it."""

from dataclasses import dataclass
from typing import Any

from django.contrib.auth.models import User
from django.db.models import CharField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Cast
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conversations.desk.titles import handoff_title
from conversations.models import Event, Handoff, Message, Ticket
from conversations.models.handoff import QUEUE_ORDER
from conversations.models.ticket import OPENED_AT
from routing.gate.events import EventKind
from routing.rulebook.hours import answer_due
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
class Row:
    handoff: Handoff
    title: str
    preview: str
    is_overdue: bool
    # The customer's latest message, if no operator has written since.
    unanswered_id: int | None


@dataclass(frozen=True)
class Queue:
    user: User
    book: Rulebook
    # Empty for every team.
    team: str = ""

    def tabs(self) -> list[Tab]:
        lists = self._lists()
        return [Tab(key, TITLES[key], lists[key].order_by().values("pk")[:COUNTED].count()) for key in TITLES]

    def handoffs(self, tab: str) -> list[Row]:
        listed = self._lists()[tab].select_related("conversation", "operator")
        return [self._row(handoff) for handoff in _with_summary(listed)[:ROWS]]

    def tickets(self) -> list[Ticket]:
        return list(self._lists()["tickets"].select_related("proposal")[:ROWS])

    def flagged(self) -> list[Event]:
        events = self._lists()["flagged"].select_related("message__reply")
        return list(events.defer("message__trace_data")[:ROWS])

    def _row(self, handoff: Any) -> Row:
        due = None if handoff.claimed_at else answer_due(self.book, handoff.team, handoff.opened_at)
        # Until someone has it, the words that called for a person matter more than a later "hello?".
        preview = (None if handoff.operator_id else handoff.cause) or handoff.last_words
        return Row(
            handoff,
            title=handoff_title(self.book, handoff.reason, handoff.subject),
            preview=(preview or "")[:PREVIEW_LENGTH],
            is_overdue=due is not None and due < timezone.now(),
            unanswered_id=handoff.last_id if handoff.last_author == Message.Author.CUSTOMER else None,
        )

    def _lists(self) -> dict[str, QuerySet[Any]]:
        handoffs = Handoff.objects.filter(closed_at=None).order_by(*QUEUE_ORDER)
        tickets = Ticket.objects.filter(resolved_at=None).order_by(OPENED_AT)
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


def _with_summary(handoffs: QuerySet[Handoff]) -> QuerySet[Any]:
    # Conditions are negated or cast, so that no index but the conversation's own tempts the planner.
    own = {"conversation": OuterRef("conversation")}
    said = Message.objects.filter(**own, kind=Message.Kind.PUBLIC).exclude(author=Message.Author.BOT)
    latest = said.order_by("-id")
    events = Event.objects.filter(**own).alias(what=Cast("kind", CharField()))
    since = events.filter(created_at__gte=OuterRef("opened_at")).order_by("id")
    causes = since.filter(what__in=[EventKind.HANDOFF, EventKind.HARM])
    return handoffs.annotate(
        last_id=Subquery(latest.values("pk")[:1]),
        last_author=Subquery(latest.values("author")[:1]),
        last_words=Subquery(latest.exclude(author=Message.Author.OPERATOR).values("text")[:1]),
        cause=Subquery(causes.reverse().values("message__text")[:1]),
    )
