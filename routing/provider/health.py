"""A model that keeps failing is rested, in every process, so that customers stop waiting for it."""

from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone

from infra import counters
from routing.provider.failures import Failure
from routing.provider.models import Outage
from routing.provider.transport import address

FAILURES_BEFORE_REST = 5
REST = timedelta(seconds=30)
# Of the failures that a message may have provoked, one address adds only this many in an hour.
MOST_FROM_ONE_ADDRESS, HOUR = 2, 3600


def claim_call(model: str) -> bool:
    """Whether to call. When a rest is over, one caller tries the model while the others still go without."""
    outage, now = _outages(model).first(), timezone.now()
    if outage is None or outage.rests_until is None:
        return True
    # One that ends too far ahead began before the clock was set back.
    is_over = not now < outage.rests_until < now + 2 * REST
    unclaimed = _outages(model).filter(rests_until=outage.rests_until)
    return is_over and bool(unclaimed.update(rests_until=now + REST))


def record_outcome(model: str, failure: Failure | None, address_key: str = "") -> None:
    outages = _outages(model)
    # A refusal is about one message. If it counted, a customer could switch the model off for everyone.
    if failure is None or failure is Failure.REFUSED:
        if outages.exists():
            outages.delete()
        return
    is_suspect = address_key and failure.may_be_provoked
    if is_suspect and counters.hit(f"provider:failures:{address_key}", HOUR) > MOST_FROM_ONE_ADDRESS:
        return
    Outage.objects.bulk_create([Outage(digest=_digest(model))], ignore_conflicts=True)
    outages.update(failures=F("failures") + 1, last_failure=failure)
    outages.filter(failures__gte=FAILURES_BEFORE_REST).update(rests_until=timezone.now() + REST)


def rested_for(model: str) -> Failure | None:
    """Why the model is being rested, if it is."""
    outage = _outages(model).filter(rests_until__gt=timezone.now()).first()
    return Failure(outage.last_failure) if outage else None


def _outages(model: str) -> QuerySet[Outage]:
    return Outage.objects.filter(digest=_digest(model))


def _digest(model: str) -> str:
    return sha256(f"{address()} {settings.OPENAI_API_KEY} {model}".encode()).hexdigest()
