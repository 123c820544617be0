"""The dashboard's figures, each with a link to the rows behind it."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conversations.channels.adapter import channel_titles
from conversations.desk.titles import topic_title
from conversations.insights import charts
from conversations.insights.durations import percentile, spoken
from conversations.insights.models import Metric, Outcome
from conversations.insights.period import Period
from conversations.insights.rollup import COST_PARTS, roll_up
from conversations.models import Handoff, labels
from conversations.models.conversation import WEB_CHAT
from routing.gate.events import WARNING_EVENTS, EventKind
from routing.rulebook.schema import Rulebook
from routing.store import published_book

PERIODS = {"1": _("Today"), "7": _("7 days"), "30": _("30 days"), "90": _("90 days")}
# The page counts the latest few rows itself, so that it need not wait for the periodic task.
FRESH_ROWS = 200
TOPICS_SHOWN = 8
MEANINGS = {
    Outcome.CONFIRMED: _("The customer marked the answer as helpful, or gave four or five stars."),
    Outcome.ASSUMED: _("The chat went quiet after an answer or a refusal. Nobody said that it helped."),
    Outcome.PROTESTED: _(
        "The customer objected, marked the answer as not helpful, or gave one or two stars."
    ),
    Outcome.HANDED_OVER: _("A person was called, stepped in or got a ticket, whatever happened next."),
    Outcome.ABANDONED: _("The customer left after the bot asked a question or had no answer."),
    Outcome.ONGOING: _("With the bot, and active in the last 15 minutes."),
}
ATTEMPTS = (EventKind.LIMIT_ATTEMPT, EventKind.EXTRACTION, EventKind.OFF_TOPIC, EventKind.PROVOCATION)


@dataclass(frozen=True)
class Figure:
    label: StrOrPromise
    value: int
    url: str


@dataclass(frozen=True)
class Bars:
    title: StrOrPromise
    meaning: StrOrPromise
    figures: list[Figure]

    @property
    def longest(self) -> int:
        return max((figure.value for figure in self.figures), default=0)


def dashboard(request: HttpRequest) -> dict[str, object]:
    context: dict[str, object] = {}
    if request.user.has_perm("conversations.view_handoff"):
        context["waiting"] = Handoff.objects.filter(closed_at=None, claimed_at=None).count()
    if request.user.has_perm("insights.view_tally"):
        days = request.GET.get("days", "")
        context["insights"] = _insights(days if days in PERIODS else "7")
    return context


def _insights(days: str) -> dict[str, object]:
    is_behind, book = roll_up(FRESH_ROWS), published_book()
    period = Period(timezone.localdate(timezone=ZoneInfo(book.business.time_zone)), int(days))
    totals, outcomes = period.totals, {outcome: period.outcomes[outcome].total() for outcome in Outcome}
    ratings, usage = totals[Metric.RATING], totals[Metric.USAGE]
    stars = sum(int(score) * count for score, count in ratings.items())
    return {
        "periods": PERIODS,
        "days": days,
        "time_zone": book.business.time_zone,
        "is_behind": is_behind,
        "conversations": Figure(_("Conversations"), sum(outcomes.values()), period.link("conversation")),
        "messages": period.messages.total(),
        "outcomes": [
            (key, Figure(key.label, count, period.link("conversation", outcome=key.value)), MEANINGS[key])
            for key, count in outcomes.items()
        ],
        "outcomes_chart": charts.outcomes_chart(period),
        "messages_chart": charts.messages_chart(period),
        "bars": [*_bars(period, book), *_channels(period, sum(outcomes.values()))],
        "times": [
            (label, spoken(percentile(totals[metric], 0.5)), spoken(percentile(totals[metric], 0.95)))
            for label, metric in (
                (_("The bot's reply"), Metric.REPLY_TIME),
                (_("Wait for a person"), Metric.WAIT_TIME),
            )
        ],
        "rating": stars / ratings.total() if ratings.total() else None,
        "usage": {
            "calls": usage["calls"],
            "tokens": usage["tokens"],
            "cost": Decimal(usage["cost"]) / COST_PARTS,
        },
    }


def _channels(period: Period, conversations: int) -> list[Bars]:
    if not (counts := +period.totals[Metric.CHANNEL]):
        return []
    counts[WEB_CHAT] = max(0, conversations - counts.total())
    figures = [
        Figure(channel_titles().get(key, key), count, period.link("conversation", channel=key))
        for key, count in counts.most_common()
    ]
    return [Bars(_("Channels"), _("Conversations, by where the customer last wrote."), figures)]


def _bars(period: Period, book: Rulebook) -> list[Bars]:
    def topics(metric: Metric, journal: str, **filters: str) -> list[Figure]:
        return [
            Figure(topic_title(book, key), count, period.link(journal, topic=key, **filters))
            for key, count in period.totals[metric].most_common(TOPICS_SHOWN)
        ]

    def events(kinds: Iterable[EventKind]) -> list[Figure]:
        names, counts = labels.event_kinds(), period.totals[Metric.EVENT]
        return [Figure(names[kind], counts[kind], period.link("event", kind=kind.value)) for kind in kinds]

    unanswered = [*topics(Metric.UNANSWERED, "event", kind="unanswered"), *events([EventKind.UNSURE])]
    ratings = [
        Figure(
            "★" * score, period.totals[Metric.RATING][str(score)], period.link("conversation", rating=score)
        )
        for score in range(5, 0, -1)
    ]
    return [
        Bars(_("Top topics"), _("Messages, by their main topic."), topics(Metric.TOPIC, "message")),
        Bars(_("Unanswered topics"), _("Messages to which the bot had no answer."), unanswered),
        Bars(_("Ratings"), _("As customers rated these conversations."), ratings),
        Bars(_("Attempts"), _("Tries to get what the bot may not give."), events(ATTEMPTS)),
        Bars(_("Alerting events"), _("These five alert the duty chat at once."), events(WARNING_EVENTS)),
    ]
