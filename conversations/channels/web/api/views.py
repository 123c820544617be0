"""Starting a conversation, and what a customer does with one besides writing."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import TypeVarTuple
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.actions.customer import (
    cancel_handoff,
    mark_answer,
    rate,
    renew_identity,
    start_conversation,
)
from conversations.channels import limits
from conversations.channels.web.api import serializers
from conversations.channels.web.api.address import address_key
from conversations.channels.web.api.base import ConversationView, PublicView, throttled, validated
from conversations.channels.web.api.busy import whom_to_call
from conversations.channels.words import phrase, spoken_language
from conversations.models import Conversation
from routing.packs.languages import window_words
from routing.store import current_book
from routing.tools.types import Customer

Values = TypeVarTuple("Values")

TOO_MANY = "Too many requests. Try again later."


class ConfigView(PublicView):
    @extend_schema(operation_id="config", summary="What a chat window shows", responses=serializers.Config)
    def get(self, request: Request) -> Response:
        book = current_book()
        notice = {language: text for language, text in book.business.privacy_notice.items() if text}
        version = sha256(json.dumps(notice, sort_keys=True).encode()).hexdigest()[:12] if notice else ""
        return Response(
            {
                "name": book.business.name,
                "languages": list(book.languages),
                "default_language": book.business.default_language,
                "greeting": {language: phrase("greeting", language, book) for language in book.languages},
                "window_words": {code: window_words(code, each) for code, each in book.languages.items()},
                "privacy_notice": notice,
                "privacy_version": version,
            }
        )


class StartView(PublicView):
    @extend_schema(
        operation_id="start",
        summary="Start a conversation",
        request=serializers.Start,
        responses={201: serializers.Started, 400: dict, 429: serializers.Declined},
    )
    def post(self, request: Request) -> Response:
        data = validated(serializers.Start, request.data)
        address = address_key(request)
        for limit in (limits.STARTS, limits.DAILY_STARTS):
            if limit.is_exceeded(address):
                return throttled(TOO_MANY, min(limit.seconds, limits.HOUR), whom_to_call())
        customer = (data.get("identity") or Customer()).model_copy(update={"address_key": address})
        conversation, token = start_conversation(customer, spoken_language(data["language"]), data["consent"])
        return Response({"id": conversation.pk, "token": token}, status=201)


class ChangeView(ConversationView):
    def change(self, action: Callable[[Conversation, *Values], object], *values: *Values) -> Response:
        """Applies the action to the conversation, unless the customer has made too many changes."""
        if limits.CHANGES.is_exceeded(address_key(self.request), self.conversation):
            return throttled(TOO_MANY, limits.CHANGES.seconds)
        action(self.conversation, *values)
        return Response(status=204)


class RatingView(ChangeView):
    @extend_schema(
        operation_id="rate",
        summary="Rate the conversation",
        request=serializers.Rating,
        responses={204: None, 400: dict, 404: serializers.Problem, 429: serializers.Declined},
    )
    def post(self, request: Request, id: UUID) -> Response:
        data = validated(serializers.Rating, request.data)
        return self.change(rate, data["score"], data["comment"])


class MarkView(ChangeView):
    @extend_schema(
        operation_id="mark",
        summary="Mark an answer as helpful or not",
        request=serializers.Mark,
        responses={
            204: None,
            400: dict,
            404: serializers.Problem,
            409: serializers.Problem,
            429: serializers.Declined,
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        data = validated(serializers.Mark, request.data)
        return self.change(mark_answer, data["message_id"], data["helpful"])


class CancelView(ChangeView):
    @extend_schema(
        operation_id="cancel",
        summary="Stop waiting for a person",
        request=None,
        responses={204: None, 404: serializers.Problem, 409: serializers.Problem, 429: serializers.Declined},
    )
    def post(self, request: Request, id: UUID) -> Response:
        return self.change(cancel_handoff)


class IdentityView(ChangeView):
    @extend_schema(
        operation_id="renew_identity",
        summary="Show that the customer is still signed in",
        request=serializers.Identity,
        responses={204: None, 400: dict, 409: serializers.Problem, 429: serializers.Declined},
    )
    def post(self, request: Request, id: UUID) -> Response:
        data = validated(serializers.Identity, request.data)
        return self.change(renew_identity, data["identity"])
