"""Posting a message, and the long poll that reads them."""

import time
from collections.abc import Callable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from conversations import backlog, waiters
from conversations.actions.customer import mark_seen, post_message
from conversations.actions.journal import already_posted
from conversations.channels.web.api import limits, serializers
from conversations.channels.web.api.address import address_key
from conversations.channels.web.api.admission import POSTS_AHEAD, Admission
from conversations.channels.web.api.base import ConversationView, shared, throttled, validated
from conversations.channels.web.api.busy import busy
from conversations.channels.web.api.threads import AsyncView, arrived_at, pooled
from conversations.models import Conversation, Message
from routing.state import Status
from routing.store import current

PAGE = 1000
SHOWN = ["conversation", "author", "text", "created_at", "choices", "client_id", "photo", "answered"]


class NoNews(Response):
    """The answer so far. The long poll may hold it back for `wait` seconds."""

    def __init__(self, data: dict[str, Any], wait: float, read_at: datetime, is_away: bool) -> None:
        super().__init__(data)
        self.wait, self.read_at, self.is_away = wait, read_at, is_away


class MessagesView(ConversationView):
    @extend_schema(
        operation_id="post_message",
        summary="Send a message",
        request=serializers.Post,
        responses={
            202: serializers.Posted,
            400: dict,
            404: serializers.Problem,
            429: serializers.Declined,
            503: serializers.Declined,
        },
    )
    def post(self, request: Request, id: UUID) -> HttpResponseBase:
        data = validated(serializers.Post, request.data)
        text, client_id, address = data["text"], data["client_id"] or "", address_key(request)
        is_busy = backlog.counted().is_full(request.META.get(POSTS_AHEAD, 0))
        if not is_busy and not limits.MESSAGES.is_passed(address, self.conversation):
            # The model's deadline counts from here, since the customer's wait does.
            message = post_message(self.conversation, text, client_id, sent_at=arrived_at(request))
            return Response({"id": message.pk}, status=202)
        if repeated := already_posted(self.conversation, client_id):
            return Response({"id": repeated.pk}, status=202)
        reply = self._take_if_danger(text, client_id, address)
        return (
            busy(reply)
            if is_busy
            else throttled("Too many messages. Wait a minute.", limits.MESSAGES.seconds, reply)
        )

    @extend_schema(
        operation_id="read_messages",
        summary="Read messages, or wait for one",
        parameters=[serializers.Poll],
        responses={200: serializers.News, 400: dict, 404: serializers.Problem},
    )
    def get(self, request: Request, id: UUID) -> Response:
        poll, conversation = validated(serializers.Poll, request.query_params.dict()), self.conversation
        if not poll["away"]:
            mark_seen(conversation)
        found = _news(id, poll["after"])
        messages = [message for message in found if message.pk > poll["after"]]
        if messages:
            # A reply and its handoff commit together, so the status must be no older than the messages.
            conversation = Conversation.objects.get(pk=id)
        handoff = conversation.open_handoff() if conversation.status == Status.WAITING else None
        news = {
            "status": conversation.status,
            "messages": list(map(shared(serializers.ChatMessage).to_representation, messages)),
            "typing": not all(message.answered for message in found) and conversation.bot_speaks(),
            "rated": conversation.is_rated,
            "awaits_staff": conversation.awaits_staff(),
            "can_cancel": bool(handoff and handoff.can_be_cancelled),
        }
        if messages or any(poll.get(name) not in (None, news[name]) for name in ("status", "typing")):
            return Response(news)
        return NoNews(news, poll["wait"], conversation.updated_at, poll["away"])

    def _take_if_danger(self, text: str, client_id: str, address: str) -> str:
        """The safety contacts, if the text calls for them."""
        # Imported late: every command loads the URLs, and few need the models' libraries.
        from routing.pipeline import danger_reply

        if limits.DANGER_CHECKS.is_passed(address):
            return ""
        reply = danger_reply(current(), text, self.conversation.language)
        if reply and not limits.DANGER_MESSAGES.is_passed(address, self.conversation):
            post_message(self.conversation, text, client_id)
        return reply


def long_polled(view: Callable[..., HttpResponseBase]) -> AsyncView:
    """Ask the view again whenever the conversation changes. Waiting takes no thread and no connection."""
    ask, admit = pooled(view), Admission(view)

    async def poll(request: HttpRequest, id: UUID) -> HttpResponseBase:
        if request.method != "GET":
            return await admit(request, id=id)
        began = time.monotonic()
        with waiters.watching(id) as waiter:
            while isinstance(response := await ask(request, id=id), NoNews):
                waiter.read_at, waiter.is_present = response.read_at, not response.is_away
                if not await waiter.woken_within(began + response.wait - time.monotonic()):
                    break
        return response

    # The schema generator and the CSRF middleware look for the view's attributes.
    poll.__dict__.update(view.__dict__)
    return poll


def _news(conversation_id: UUID, after: int) -> list[Message]:
    """Unanswered messages come too, however old, since they tell that the bot is typing."""
    public = Message.objects.filter(conversation_id=conversation_id, kind=Message.Kind.PUBLIC).only(*SHOWN)
    return list(public.filter(Q(pk__gt=after) | Q(answered=False)).order_by("pk")[:PAGE])
