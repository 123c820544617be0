"""Everything that is stored about a set of conversations."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.apps import apps
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from conversations.alerts.models import Delivery
from conversations.channels.models import Thread
from conversations.models import Conversation, Event, Handoff, Message, Ticket
from conversations.review.models import Item
from routing.models import LearnedExample
from routing.teaching.models import WayToAsk


def all_scenarios() -> QuerySet[Any]:
    """By name, as a foreign key would: their app is built on this one."""
    scenarios: QuerySet[Any] = apps.get_model("releases.Scenario").objects.all()
    return scenarios


@dataclass(frozen=True)
class Holdings:
    ids: Collection[UUID]

    @property
    def conversations(self) -> QuerySet[Conversation]:
        return Conversation.objects.filter(pk__in=self.ids)

    @property
    def messages(self) -> QuerySet[Message]:
        return Message.objects.filter(conversation__in=self.ids)

    @property
    def photos(self) -> QuerySet[Message]:
        return self.messages.exclude(photo="")

    @property
    def examples(self) -> QuerySet[LearnedExample]:
        return LearnedExample.objects.filter(source_message_id__in=self.messages.values("pk"))

    @property
    def ways_to_ask(self) -> QuerySet[WayToAsk]:
        return WayToAsk.objects.filter(source_message_id__in=self.messages.values("pk"))

    @property
    def scenarios(self) -> QuerySet[Any]:
        return all_scenarios().filter(conversation__in=self.ids)

    @property
    def journal(self) -> dict[str, QuerySet[Any]]:
        """What the product has noted on its own, by title."""
        results = apps.get_model("releases.Result").objects
        return {
            _("Events"): Event.objects.filter(conversation__in=self.ids),
            _("Handoffs"): Handoff.objects.filter(conversation__in=self.ids),
            _("Tickets"): Ticket.objects.filter(conversation__in=self.ids),
            _("Names in channels"): Thread.objects.filter(conversation__in=self.ids),
            _("Sent alerts and mail"): Delivery.objects.filter(conversation__in=self.ids),
            _("Messages to review"): Item.objects.filter(message__conversation__in=self.ids),
            _("Results of test runs"): results.filter(conversation__in=self.ids),
        }

    @property
    def records(self) -> dict[str, QuerySet[Any]]:
        return {
            _("Conversations"): self.conversations,
            _("Messages"): self.messages,
            _("Photos"): self.photos,
            **self.journal,
            _("Learned examples"): self.examples,
            _("Ways to ask"): self.ways_to_ask,
            _("Scenarios"): self.scenarios,
        }

    def counts(self) -> dict[str, int]:
        return {title: rows.count() for title, rows in self.records.items()}

    def has_open_work(self) -> bool:
        return (
            Handoff.objects.filter(conversation__in=self.ids, closed_at=None).exists()
            or Ticket.objects.filter(conversation__in=self.ids, resolved_at=None).exists()
        )

    def delete_photo_files(self) -> None:
        """Before their rows go, so that a crash cannot leave a file which nothing leads to."""
        for message in self.photos.only("photo"):
            message.photo.delete(save=False)
