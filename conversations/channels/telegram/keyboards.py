"""The buttons under a reply."""

import re
from typing import Any
from uuid import UUID

from conversations.channels.words import phrase
from conversations.models import Message

RATING = re.compile(r"rate:([0-9a-f]{32}):([1-5])")
# The endings of those phrases' keys, for every kind of record.
ASKS_FOR_CONTACT = ("_ask_both", "_ask_contact")


def choices(reply: Message, language: str) -> dict[str, Any]:
    """A tap on these sends the button's words, so the customer's choice shows in the chat."""
    buttons: list[dict[str, Any]] = [{"text": choice} for choice in reply.choices]
    trace = reply.trace
    if trace and any(
        rule.section == "phrases" and rule.key.endswith(ASKS_FOR_CONTACT) for rule in trace.rules
    ):
        buttons.insert(0, {"text": phrase("share_phone", language), "request_contact": True})
    if not buttons:
        return {"remove_keyboard": True}
    return {"keyboard": [[button] for button in buttons], "resize_keyboard": True, "one_time_keyboard": True}


def rating(conversation_id: UUID) -> dict[str, Any]:
    stars = [
        {"text": f"{score} ★", "callback_data": f"rate:{conversation_id.hex}:{score}"}
        for score in range(1, 6)
    ]
    return {"inline_keyboard": [stars]}
