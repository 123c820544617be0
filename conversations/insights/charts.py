"""What insights/charts.js draws. A bar's link is its series' link, narrowed to the bar's day."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from conversations.insights.models import Metric, Outcome
from conversations.insights.period import Period

Chart = dict[str, object]


def outcomes_chart(period: Period) -> Chart:
    series = [
        {
            "label": str(outcome.label),
            "colour": outcome.value,
            "data": [period.outcomes[outcome][day] for day in period.days],
            "url": period.link("conversation", outcome=outcome.value),
        }
        for outcome in Outcome
    ]
    return {**_by_day(period), "series": series}


def messages_chart(period: Period) -> Chart:
    """By the hour when the period is one day."""
    series = {"label": _("Messages"), "colour": "messages", "url": period.link("message", author="customer")}
    if len(period.days) > 1:
        return {
            **_by_day(period),
            "series": [{**series, "data": [period.messages[day] for day in period.days]}],
        }
    data = [period.totals[Metric.MESSAGES][str(hour)] for hour in range(24)]
    return {"labels": [f"{hour}:00" for hour in range(24)], "series": [{**series, "data": data}]}


def _by_day(period: Period) -> Chart:
    return {"labels": [date_format(day, "j M") for day in period.days], "days": period.days}
