"""What each change in a conversation owes to the outside. These run inside its transaction."""

from typing import Any

from django.db import transaction
from django.dispatch import receiver

from conversations import signals
from conversations.alerts import bursts, mail, raising, tasks, webhooks
from conversations.alerts.labels import Kind
from conversations.models import Conversation, Event, Handoff, Message
from routing.provider.signals import provider_trouble


@receiver(signals.message_added)
def on_message(message: Message, **kwargs: Any) -> None:
    if message.kind == Message.Kind.PUBLIC:
        webhooks.announce(Kind.MESSAGE, message.conversation, message=message)
        mail.mail_if_unseen(message)


@receiver(signals.address_changed)
def on_address(conversation: Conversation, **kwargs: Any) -> None:
    mail.mail_unseen_again(conversation)


@receiver(signals.event_recorded)
def on_event(event: Event, **kwargs: Any) -> None:
    raising.alert_on_event(event)
    if event.kind in bursts.POSSIBLE_ATTEMPTS:
        transaction.on_commit(lambda: tasks.look_for_burst.delay(event.pk), robust=True)


@receiver(signals.handed_over)
def on_handoff(handoff: Handoff, change: str, **kwargs: Any) -> None:
    raising.alert_on_handoff(handoff, change)
    webhooks.announce_handoff(handoff, change)


@receiver(signals.claimed)
def on_claim(handoff: Handoff, **kwargs: Any) -> None:
    webhooks.announce_handoff(handoff, "claimed")


@receiver(signals.handoff_ended)
def on_handoff_end(handoff: Handoff, **kwargs: Any) -> None:
    webhooks.announce_handoff(handoff, "ended")


@receiver(signals.closed)
def on_close(conversation: Conversation, **kwargs: Any) -> None:
    webhooks.announce(Kind.CLOSE, conversation)


@receiver(provider_trouble)
def on_provider_trouble(text: str, **kwargs: Any) -> None:
    raising.alert_on_provider_trouble(text)
