"""Erasing one person everywhere."""

import logging
from collections.abc import Iterable
from typing import Any

from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from conversations.privacy.finding import Person
from conversations.privacy.holdings import Holdings
from conversations.privacy.models import CustomerData
from conversations.privacy.tasks import finish_erasure
from policies.audit import Actor, audit
from policies.tables.jobs import discard_imports
from routing.models import LearnedExample
from routing.store import erase_examples
from routing.teaching.actions import delete_ways
from routing.teaching.models import WayToAsk

logger = logging.getLogger(__name__)


@transaction.atomic
def erase(user: Actor, person: Person, *, guest_chats: bool = False, orders: bool = False) -> int:
    """Returns how many conversations went."""
    held = Holdings(person.conversation_ids + (person.guest_chat_ids if guest_chats else ()))
    # Messages are added under this lock, so none can arrive unseen.
    total = len(held.conversations.select_for_update().order_by("pk").values_list("pk"))
    message_ids = list(held.messages.values_list("pk", flat=True))
    their_orders = person.orders if orders else person.orders.none()
    _blank_audit_rows([*held.records.values(), their_orders], person.emails)
    for table in ("orders", "records"):
        discard_imports(
            table, _("A customer has been erased since this file was uploaded. Upload a new one.")
        )
    held.delete_photo_files()
    held.conversations.delete()
    # After the review items, so that none of them can become an example meanwhile.
    erase_examples(LearnedExample.objects.filter(source_message_id__in=message_ids))
    delete_ways(WayToAsk.objects.filter(source_message_id__in=message_ids))
    counts = {"conversations": total, "orders": their_orders.delete()[0]}
    what = _("Erased a customer. Conversations: %(conversations)s. Orders: %(orders)s.") % counts
    audit(user, CustomerData(), what)
    logger.info("Erased a customer", extra=counts)
    transaction.on_commit(finish_erasure.delay, robust=True)
    return total


def _blank_audit_rows(records: Iterable[QuerySet[Any]], emails: Iterable[str]) -> None:
    """Who did what, and when, stays. To whom goes."""
    erased = _("(erased)")
    for rows in records:
        # The log names the proxy that staff edited the row through.
        table = rows.model._meta.concrete_model
        models = [model for model in apps.get_models() if model._meta.concrete_model is table]
        LogEntry.objects.filter(
            content_type__in=ContentType.objects.get_for_models(*models, for_concrete_models=False).values(),
            object_id__in=[str(pk) for pk in rows.values_list("pk", flat=True)],
        ).update(object_id=None, object_repr=erased)
    for email in emails:
        LogEntry.objects.filter(object_repr__icontains=email).update(object_repr=erased)
        LogEntry.objects.filter(change_message__icontains=email).update(change_message=erased)
