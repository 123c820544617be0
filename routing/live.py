"""What staff can change at once, with no publish: the pause, suggest-only mode and closed topics."""

from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from infra.sql import select_rows, select_values
from policies.audit import Actor, audit
from routing.models import ClosedTopic, Switches
from routing.state import Live


def switches() -> Switches:
    return next(iter(select_rows(Switches, "LIMIT 1")), None) or Switches()


def snapshot(**fields: Any) -> Live:
    """The live state now. `fields` add what the caller knows of the conversation, or override."""
    closed = frozenset(select_values("SELECT topic FROM routing_closedtopic"))
    return Live(**{"now": timezone.now(), "paused": switches().paused, "closed_topics": closed, **fields})


def set_paused(user: Actor, paused: bool) -> None:
    _switch(user, _("Paused the bot.") if paused else _("Resumed the bot."), paused=paused)


def set_suggest_only(user: Actor, suggest_only: bool) -> None:
    what = _("Switched suggest-only mode on.") if suggest_only else _("Switched suggest-only mode off.")
    _switch(user, what, suggest_only=suggest_only)


@transaction.atomic
def close_topic(user: Actor, topic: str, reason: str = "") -> ClosedTopic:
    """From the next message on, this topic goes to a person."""
    closed, is_new = ClosedTopic.objects.get_or_create(
        topic=topic, defaults={"reason": reason, "closed_by_id": user.pk if user else None}
    )
    if is_new:
        audit(user, closed, _("Closed the topic."))
    return closed


@transaction.atomic
def reopen_topic(user: Actor, topic: str) -> None:
    for closed in ClosedTopic.objects.filter(topic=topic):
        audit(user, closed, _("Reopened the topic."))
        closed.delete()


@transaction.atomic
def _switch(user: Actor, what: str, **values: bool) -> None:
    row, _is_new = Switches.objects.update_or_create(pk=1, defaults=values)
    audit(user, row, what)
