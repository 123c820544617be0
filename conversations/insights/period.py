"""The tallies of the last so many days."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from urllib.parse import urlencode

from django.db.models import Count, Sum
from django.urls import reverse

from conversations.insights.models import Counted, Metric, Outcome, Tally


class Period:
    def __init__(self, today: date, length: int) -> None:
        self.days = [today - timedelta(days=back) for back in reversed(range(length))]
        span = (self.days[0], today)
        tallies = Tally.objects.filter(day__range=span)

        self.totals: dict[str, Counter[str]] = defaultdict(Counter)
        for metric, key, total in tallies.values_list("metric", "key").annotate(Sum("value")):
            self.totals[metric][key] = int(total)

        self.messages: Counter[date] = Counter()
        for day, total in tallies.filter(metric=Metric.MESSAGES).values_list("day").annotate(Sum("value")):
            self.messages[day] = int(total)

        self.outcomes: dict[str, Counter[date]] = defaultdict(Counter)
        for day, key, value in tallies.filter(metric=Metric.OUTCOME).values_list("day", "key", "value"):
            self.outcomes[key][day] = value
        ongoing = Counted.objects.filter(outcome=Outcome.ONGOING, day__range=span)
        self.outcomes[Outcome.ONGOING].update(dict(ongoing.values_list("day").annotate(Count("pk"))))

    def link(self, journal: str, **filters: object) -> str:
        """To a journal, filtered to these days."""
        query = {"from": self.days[0], "to": self.days[-1], **filters}
        return f"{reverse(f'admin:conversations_{journal}_changelist')}?{urlencode(query)}"
