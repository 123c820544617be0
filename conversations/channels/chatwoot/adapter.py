import json
import re
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest

from conversations.actions import operator
from conversations.alerts.labels import Problem
from conversations.alerts.models import Delivery
from conversations.channels import inbox
from conversations.channels.adapter import Adapter, download, post_json
from conversations.channels.chatwoot import status
from conversations.channels.chatwoot.events import ChatwootConversation, ChatwootMessage, File, is_signed
from conversations.channels.chatwoot.models import AgentBot
from conversations.channels.chatwoot.note import handoff_note
from conversations.channels.intake import storable
from conversations.channels.models import Thread
from conversations.channels.outgoing import in_steps
from conversations.channels.words import with_choices
from conversations.models import Message
from conversations.service_accounts import service_account
from infra.outbox import Failed
from routing.triage.result import MAX_TEXT_LENGTH

TIMEOUT_SECONDS = 7
# Chatwoot waits five seconds for a webhook, and then gives the conversation to its agents.
PHOTO_SECONDS = 3
# Its other inboxes drop buttons, or refuse long ones.
HAS_BUTTONS = "Channel::WebWidget"
PROBLEMS = {401: Problem.NOT_SIGNED_IN, 429: Problem.TOO_MANY}
# Chatwoot runs a message as a Liquid template, and notifies whoever a link mentions.
_MARKUP = re.compile(r"\{(?=[{%])|mention(?=://)")


class Chatwoot(Adapter[AgentBot]):
    model = AgentBot
    has_own_desk = True

    @cached_property
    def agents(self) -> User:
        return service_account(self.connection, "Chatwoot")

    def connect(self) -> None:
        """A bot's token may not read, so this writes to conversation 0. With a good token that is a 404."""
        try:
            self._post("0", "toggle_status", status=status.PENDING)
        except Failed as failure:
            if (failure.problem, failure.http_status) != (Problem.REFUSED, 404):
                raise

    def take_webhook(self, request: HttpRequest) -> None:
        if not is_signed(request, self.connection.secret):
            raise PermissionDenied
        try:
            payload = json.loads(request.body)
            event = payload["event"]
            message = ChatwootMessage.model_validate(payload) if event.startswith("message_") else None
            if not (message or event.startswith("conversation_")):
                return
            theirs = message.conversation if message else ChatwootConversation.model_validate(payload)
        except (ValueError, KeyError, TypeError) as error:
            raise BadRequest from error
        with inbox.locked(self.connection):
            if thread := inbox.latest_thread(self.connection, str(theirs.id)):
                status.follow_status(self.agents, thread, theirs)
                if message and event == "message_created":
                    self._journal_agent(thread, message)
        # A conversation that agents have had from its start is none of the bot's business.
        if message and not message.private and (thread or theirs.status == status.PENDING):
            self._take_customer(message, is_created=event == "message_created")

    def send(self, thread: Thread, delivery: Delivery) -> bool:
        if reply := delivery.message:
            return self._reply(thread, reply)
        steps: list[Callable[[], object]] = []
        handoff = delivery.handoff
        if handoff and delivery.facts["change"] in ("opened", "escalated") and not handoff.is_for_approval:
            steps.append(partial(self._write, thread, handoff_note(handoff), private=True))
            if handoff.is_danger:
                steps.append(partial(self._post, thread.key, "toggle_priority", priority="urgent"))
        in_steps(delivery, steps)
        wanted = status.wanted_status(thread.conversation)
        if wanted == status.known_status(thread):
            return bool(steps)
        self._post(thread.key, "toggle_status", status=wanted)
        with inbox.locked(self.connection):
            thread.refresh_from_db(fields=["details"])
            status.remember_status(thread, wanted)
        return True

    def _take_customer(self, message: ChatwootMessage, is_created: bool) -> None:
        theirs, is_written = message.conversation, is_created and message.message_type == "incoming"
        if not (is_written or message.tapped):
            return
        customer = theirs.meta.sender or message.sender
        incoming = inbox.Incoming(
            id=f"{message.id}:{message.tapped}",
            thread_key=str(theirs.id),
            sender=f"{self.connection.pk}:{customer.id if customer else theirs.id}",
            sender_name=(customer and customer.name) or "",
            text=message.tapped or message.content or "",
            attachments=list(map(_attachment, message.attachments)),
            details={"inbox": theirs.channel},
        )
        inbox.receive(self.connection, incoming)

    def _journal_agent(self, thread: Thread, message: ChatwootMessage) -> None:
        is_from_agent = (
            message.message_type == "outgoing" and message.sender and message.sender.type == "user"
        )
        if is_from_agent and not message.private and inbox.is_new(self.connection, str(message.id)):
            # An answer that arrives after the news of the closing must not open the conversation again.
            is_over = status.known_status(thread) == status.RESOLVED
            text = storable(message.content or "").strip()[:MAX_TEXT_LENGTH] or "📎"
            if is_over:
                operator.add_note(self.agents, thread.conversation, text)
            else:
                operator.claim(self.agents, thread.conversation, take_over=True)
                operator.reply(self.agents, thread.conversation, text)

    def _reply(self, thread: Thread, reply: Message) -> bool:
        if reply.operator_id == self.agents.pk:
            return False
        if reply.choices and thread.details["inbox"] == HAS_BUTTONS:
            items = [{"title": choice, "value": choice} for choice in reply.choices]
            self._write(thread, reply.text, content_type="input_select", content_attributes={"items": items})
        else:
            self._write(thread, with_choices(reply.text, reply.choices, thread.conversation.language))
        return True

    def _write(self, thread: Thread, text: str, **fields: Any) -> None:
        self._post(
            thread.key, "messages", content=_MARKUP.sub(r"\g<0> ", text), message_type="outgoing", **fields
        )

    def _post(self, conversation_id: str, action: str, **body: Any) -> None:
        bot = self.connection
        if not bot.token:
            raise Failed(Problem.UNREADABLE)
        url = (
            f"{bot.url.rstrip('/')}/api/v1/accounts/{bot.account_id}/conversations/{conversation_id}/{action}"
        )
        code, _answer = post_json(url, body, TIMEOUT_SECONDS, {"api_access_token": bot.token})
        if not 200 <= code < 300:
            raise Failed(PROBLEMS.get(code, Problem.REFUSED), code, is_final=code in (404, 422))


def _attachment(file: File) -> inbox.Attachment:
    url = file.data_url if file.file_type == "image" else None
    return inbox.Attachment(file.file_type, partial(download, url, PHOTO_SECONDS) if url else None)
