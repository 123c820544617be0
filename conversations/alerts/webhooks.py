"""Signed webhooks, so that another helpdesk can follow along. docs/website.md has the format."""

import hmac
import json
import time
from collections.abc import Sequence
from typing import Any

from conversations.alerts.labels import Kind, Problem
from conversations.alerts.models import Delivery
from conversations.alerts.outbox import outbox
from conversations.models import Conversation, Handoff, Message
from infra import http
from infra.outbox import Courier, Failed, Sent
from infra.sql import select_values
from routing.triage.result import Urgency

TIMEOUT_SECONDS = 10


def announce(kind: Kind, conversation: Conversation, **about: Any) -> None:
    outbox.enqueue(
        [
            Delivery(
                medium=Delivery.Medium.WEBHOOK,
                kind=kind,
                webhook_id=webhook_id,
                lane=f"webhook:{webhook_id}",
                conversation=conversation,
                **about,
            )
            for webhook_id in select_values("SELECT id FROM alerts_webhook WHERE is_active ORDER BY id")
        ]
    )


def announce_handoff(handoff: Handoff, change: str) -> None:
    facts = {
        "id": handoff.pk,
        "change": change,
        "team": handoff.team,
        "reason": handoff.reason,
        "urgency": Urgency(handoff.urgency).name.lower(),
        "outcome": handoff.outcome or None,
    }
    announce(Kind.HANDOFF, handoff.conversation, facts={"handoff": facts})


def send_webhook(rows: Sequence[Delivery]) -> Sent:
    [row] = rows
    if not row.webhook or not row.webhook.is_active:
        raise Failed(Problem.SWITCHED_OFF, is_final=True)
    if not (row.webhook.url and row.webhook.secret):
        raise Failed(Problem.UNREADABLE)
    body, timestamp = json.dumps(_payload(row), ensure_ascii=False).encode(), str(int(time.time()))
    signed = f"{row.public_id}.{timestamp}.".encode() + body
    headers = {
        "Content-Type": "application/json",
        "Supportbot-Delivery": str(row.public_id),
        "Supportbot-Timestamp": timestamp,
        "Supportbot-Signature": hmac.new(row.webhook.secret.encode(), signed, "sha256").hexdigest(),
    }
    try:
        answer = http.post(row.webhook.url, body, seconds=TIMEOUT_SECONDS, headers=headers)
    except http.HttpError as error:
        raise Failed(Problem.NOT_PUBLIC if error.is_private else Problem.UNREACHABLE) from error
    if not 200 <= answer.status < 300:
        raise Failed(Problem.REFUSED, answer.status)
    return Sent()


def _payload(row: Delivery) -> dict[str, object]:
    payload = {"id": str(row.public_id), "event": row.kind, "created_at": row.created_at.isoformat()}
    about = dict(row.facts)
    if conversation := row.conversation:
        about["conversation"] = {
            "id": str(conversation.pk),
            "language": conversation.language or None,
            "customer_id": conversation.customer_sub or None,
            "customer_email": conversation.customer_email or None,
        }
    if row.message:
        about["message"] = _message(row.message)
    return {**payload, **about}


def _message(message: Message) -> dict[str, object]:
    return {
        "id": message.pk,
        "author": message.author,
        "text": message.text,
        "has_photo": bool(message.photo),
    }


courier = Courier(send_webhook)
