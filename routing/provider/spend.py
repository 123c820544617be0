"""What today's calls have cost, across every process. The day is UTC's, as on providers' bills."""

from collections.abc import Iterable
from decimal import Decimal

from django.conf import settings
from django.utils import timezone

from infra import counters
from routing.provider.models import Provider
from routing.provider.usage import ModelCall

DAY_SECONDS = 24 * 3600
# Counters hold whole numbers.
PARTS_OF_A_UNIT = 10**9
# Of the daily cap, for one network address.
ADDRESS_SHARE = Decimal("0.1")
# A day, for an address that has spent its share. With no limit, a hint in every message would lift the cap.
DANGER_CHECKS_PAST_SHARE = 100


def record_spend(calls: Iterable[ModelCall], address_key: str) -> None:
    cost = sum((call.cost for call in calls), Decimal(0))
    _add("spend", cost)
    charge_address(address_key, cost)


def charge_address(address_key: str, cost: Decimal) -> None:
    if address_key:
        _add(f"spend:{address_key}", cost)


def spent_today() -> Decimal:
    return _spent("spend")


def is_capped(provider: Provider) -> bool:
    return provider.daily_cap is not None and spent_today() >= provider.daily_cap


def may_spend(provider: Provider, address_key: str, *, past_cap: bool) -> bool:
    """`past_cap` is for a message that hints at danger."""
    if provider.daily_cap is None:
        return True
    is_limited = address_key and settings.THROTTLE
    if is_limited and _spent(f"spend:{address_key}") > provider.daily_cap * ADDRESS_SHARE:
        calls_past_share = todays_key(f"danger:{address_key}")
        if past_cap and counters.hit(calls_past_share, DAY_SECONDS) <= DANGER_CHECKS_PAST_SHARE:
            return True
        counters.hit(todays_key("past share"), DAY_SECONDS)
        return False
    return past_cap or not is_capped(provider)


def has_an_address_spent_its_share() -> bool:
    return bool(counters.peek(todays_key("past share"), DAY_SECONDS))


def todays_key(name: str) -> str:
    return f"provider:{name}:{timezone.now().date()}"


def _add(name: str, cost: Decimal) -> None:
    if parts := round(cost * PARTS_OF_A_UNIT):
        counters.hit(todays_key(name), DAY_SECONDS, parts)


def _spent(name: str) -> Decimal:
    return Decimal(counters.peek(todays_key(name), DAY_SECONDS)) / PARTS_OF_A_UNIT
