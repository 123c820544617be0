"""A model that keeps failing is rested, in every process, so that customers stop waiting for it."""

from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db.models import F, QuerySet
from django.utils import timezone

from routing.provider.failures import Failure
from routing.provider.models import Outage
from routing.provider.transport import address

FAILURES_BEFORE_REST = 5
REST = timedelta(seconds=30)


def claim_call(model: str) -> bool:
    """Whether to call. When a rest is over, one caller tries the model while the others still go without."""
    outage, now = _outages(model).first(), timezone.now()
    if outage is None or outage.rests_until is None:
        return True
    return outage.rests_until <= now and bool(
        _outages(model).filter(rests_until__lte=now).update(rests_until=now + REST)
    )


def record_outcome(model: str, failure: Failure | None) -> None:
    outages = _outages(model)
    # A refusal is about one message. If it counted, a customer could switch the model off for everyone.
    if failure in (None, Failure.REFUSED):
        if outages.exists():
            outages.delete()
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
