from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from conversations.operations.models import LONGEST_CALL_SECONDS, Proposal, State

# Longer than reading the record and making the call can take together.
LEASE = timedelta(seconds=LONGEST_CALL_SECONDS * 2)
LOST_AFTER = timedelta(seconds=5)


@shared_task(runs_without_broker=True)  # type: ignore[untyped-decorator]
def run_proposal(ticket_number: int) -> None:
    # Imported late: it loads the readers' libraries, which most commands never need.
    from conversations.operations.running import run

    run(ticket_number)


@shared_task(every=5)  # type: ignore[untyped-decorator]
def requeue_lost_proposals() -> None:
    now = timezone.now()
    lost = Q(state=State.APPROVED, changed_at__lt=now - LOST_AFTER) | Q(
        state=State.RUNNING, changed_at__lt=now - LEASE
    )
    for number in Proposal.objects.filter(lost).values_list("pk", flat=True):
        run_proposal.delay(number)
