"""Posting a message, and the long poll that reads them."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import Error
from django.http import HttpRequest, HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from conversations import backlog, waiters
from conversations.actions.customer import mark_seen
from conversations.channels.intake import Declined, safety_contacts, storable, take_message
from conversations.channels.web.api import serializers
from conversations.channels.web.api.address import address_key
from conversations.channels.web.api.admission import POSTED_TEXT, POSTS_AHEAD, Admission
from conversations.channels.web.api.base import ConversationView, shared, throttled, validated
from conversations.channels.web.api.busy import busy
from conversations.channels.web.api.threads import AsyncView, arrived_at, pooled
from conversations.models import Conversation, Message
from infra.sql import select_rows
from routing.state import Status
from routing.store import NotPublished

PAGE = 1000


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
        is_overloaded = backlog.counted().is_full(request.META.get(POSTS_AHEAD, 0))
        try:
            message = take_message(
                self.conversation,
                address_key(request),
                data["text"],
                data["client_id"] or "",
                # The model's deadline counts from here, since the customer's wait does.
                sent_at=arrived_at(request),
                is_overloaded=is_overloaded,
            )
        except Declined as declined:
            if is_overloaded:
                return busy(declined.reply)
            return throttled("Too many messages. Try again later.", declined.retry_after, declined.reply)
        return Response({"id": message.pk}, status=202)

    def handle_exception(self, exc: Exception) -> Any:
        """Whatever is wrong with a post, a report of danger in it gets the safety contacts."""
        response = super().handle_exception(exc)
        if isinstance(response, Response) and (text := storable(self.request.META.get(POSTED_TEXT, ""))):
            with suppress(Error, NotPublished):
                if reply := safety_contacts(text, address_key(self.request)):
                    response.data["reply"] = reply
        return response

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
            conversation = Conversation.load(id)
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
    news = "WHERE conversation_id = %s AND kind = %s AND (id > %s OR NOT answered) ORDER BY id LIMIT %s"
    public = Message.Kind.PUBLIC.value
    return select_rows(Message, news, conversation_id, public, after, PAGE, deferred="trace_data")
