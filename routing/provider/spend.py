"""What today's calls have cost, across every process. The day is UTC's, as on providers' bills."""

from collections.abc import Iterable
from decimal import Decimal

from django.utils import timezone

from infra import counters
from routing.provider.models import Provider
from routing.provider.usage import ModelCall

DAY_SECONDS = 24 * 3600
# Counters hold whole numbers.
PARTS_OF_A_UNIT = 10**9


def record_spend(calls: Iterable[ModelCall]) -> None:
    if parts := round(sum(call.cost for call in calls) * PARTS_OF_A_UNIT):
        counters.hit(todays_key("spend"), DAY_SECONDS, parts)


def spent_today() -> Decimal:
    return Decimal(counters.peek(todays_key("spend"), DAY_SECONDS)) / PARTS_OF_A_UNIT


def is_capped(provider: Provider) -> bool:
    return provider.daily_cap is not None and spent_today() >= provider.daily_cap


def todays_key(name: str) -> str:
    return f"provider:{name}:{timezone.now().date()}"
