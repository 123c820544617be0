from collections import Counter
from contextlib import suppress
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from conversations.actions import operator
from conversations.actions.journal import Refused
from conversations.assignment.models import Assignment, Volunteer
from conversations.channels.adapter import channels_with_own_desk
from conversations.models import Conversation, Handoff
from conversations.models.handoff import QUEUE_ORDER
from conversations.models.labels import DeskReason
from routing.state import Status
from routing.triage.result import Urgency

ONLINE_FOR = timedelta(seconds=30)
MOST_AT_ONCE = 5
FIRST_REPLY_WITHIN = timedelta(minutes=3)
LOOK_AHEAD = 200


def set_volunteering(user: User, is_on: bool, team: str = "") -> None:
    if is_on:
        Volunteer.objects.update_or_create(user=user, defaults={"team": team, "seen_at": timezone.now()})
    else:
        Volunteer.objects.filter(user=user).delete()


def mark_online(user: User, team: str) -> bool:
    """Whether they are a volunteer. The desk calls it at every update, and most calls write nothing."""
    volunteer, now = Volunteer.objects.filter(user=user).first(), timezone.now()
    if volunteer and (volunteer.team != team or now - volunteer.seen_at > ONLINE_FOR / 3):
        Volunteer.objects.filter(user=user).update(team=team, seen_at=now)
    return bool(volunteer)


def assign_waiting() -> None:
    seen = Volunteer.objects.filter(seen_at__gt=timezone.now() - ONLINE_FOR).select_related("user")
    online = [each for each in seen if each.user.has_perm("conversations.change_conversation")]
    if not online:
        return
    with_people = Conversation.objects.filter(status=Status.OPERATOR)
    load = Counter(with_people.values_list("operator", flat=True))
    for handoff in _assignable():
        free = [each for each in online if each.team in ("", handoff.team) and load[each.pk] < MOST_AT_ONCE]
        if volunteer := min(free, key=lambda each: (load[each.pk], each.assigned_at), default=None):
            with suppress(Refused):
                _assign(volunteer, handoff)
                load[volunteer.pk] += 1


def take_back_unanswered() -> None:
    """An open desk is no proof that anyone sits at it. Whoever does not answer gets no more."""
    late = Assignment.objects.filter(created_at__lt=timezone.now() - FIRST_REPLY_WITHIN)
    for assignment in late.select_related("handoff__conversation", "operator"):
        user, handoff = assignment.operator, assignment.handoff
        written = handoff.conversation.messages.filter(operator=user, created_at__gt=assignment.created_at)
        with transaction.atomic():
            if handoff.operator == user and not handoff.closed_at and not written.exists():
                operator.release(user, handoff.conversation)
                set_volunteering(user, False)
            assignment.delete()


def _assignable() -> list[Handoff]:
    """Danger stays where everyone sees it, and a reply that awaits approval needs no owner."""
    waiting = Handoff.objects.filter(closed_at=None, operator=None, urgency__lt=Urgency.DANGER)
    ours = waiting.exclude(reason=DeskReason.APPROVAL).exclude(
        conversation__channel__in=channels_with_own_desk()
    )
    return list(ours.order_by(*QUEUE_ORDER).select_related("conversation")[:LOOK_AHEAD])


@transaction.atomic
def _assign(volunteer: Volunteer, handoff: Handoff) -> None:
    """Refused if the customer has cancelled, or someone has claimed it, since the queue was read."""
    Conversation.objects.select_for_update(no_key=True).filter(pk=handoff.conversation_id).first()
    if not Handoff.objects.filter(pk=handoff.pk, closed_at=None, operator=None).exists():
        raise Refused
    operator.claim(volunteer.user, handoff.conversation)
    volunteer.assigned_at = timezone.now()
    Volunteer.objects.filter(pk=volunteer.pk).update(assigned_at=volunteer.assigned_at)
    given = {"operator": volunteer.user, "created_at": volunteer.assigned_at}
    Assignment.objects.update_or_create(handoff=handoff, defaults=given)
