"""Our mails' Message-IDs name their conversation, signed, so that a reply finds it and nobody else can."""

import re
from collections.abc import Iterable

from django.utils.crypto import constant_time_compare, salted_hmac

from conversations.channels.email.models import Mailbox
from conversations.models import Conversation, Message

_OURS = re.compile(r"<([0-9a-f]{32})\.\d+\.([0-9a-f]{32})@")


def message_id(reply: Message, mailbox: Mailbox) -> str:
    """The same on a retry, so that mail programs show a repeat once."""
    conversation, domain = reply.conversation, mailbox.address.rpartition("@")[2]
    return f"<{conversation.pk.hex}.{reply.pk}.{_signature(conversation)}@{domain.encode('idna').decode()}>"


def reply_headers(reply: Message) -> dict[str, str]:
    """For mail about a web chat, so that an answer to it joins the chat. Empty with no mailbox."""
    mailbox = Mailbox.objects.filter(is_active=True).first()
    return {"Message-ID": message_id(reply, mailbox), "Reply-To": mailbox.address} if mailbox else {}


def answered_conversation(references: Iterable[str], sender: str) -> Conversation | None:
    """Only for the address that our mail went to: whoever it was forwarded to starts their own."""
    for ours in filter(None, map(_OURS.match, references)):
        conversation = Conversation.objects.filter(pk=ours[1]).first()
        is_signed = conversation and constant_time_compare(ours[2], _signature(conversation))
        if conversation and is_signed and sender == conversation.email.lower():
            return conversation
    return None


def _signature(conversation: Conversation) -> str:
    signed = f"{conversation.pk}:{conversation.link_version}"
    return salted_hmac("mail reply", signed, algorithm="sha256").hexdigest()[:32]
