"""What the chat's views share: the token check, and how errors are answered."""

import logging
from contextlib import suppress
from functools import cache
from typing import Any

from django.db import InterfaceError, OperationalError
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import exceptions, serializers
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from conversations.actions.customer import Expired
from conversations.actions.journal import Refused
from conversations.channels.web.api.busy import busy
from conversations.models import Conversation
from conversations.tokens import opens
from routing.store import NotPublished

logger = logging.getLogger(__name__)


class ConversationToken(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, Conversation]:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token:
            raise exceptions.NotAuthenticated("Send the conversation's token as `Authorization: Bearer`.")
        with suppress(Conversation.DoesNotExist):
            conversation = Conversation.load(request.parser_context["kwargs"]["id"])
            if opens(token.strip(), conversation):
                return None, conversation
        raise exceptions.NotFound("No conversation has this id and token.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class ConversationTokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = ConversationToken
    name = "conversationToken"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class PublicView(APIView):
    authentication_classes: list[type[BaseAuthentication]] = []
    permission_classes = []

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Refused):
            return Response({"detail": str(exc)}, status=404 if isinstance(exc, Expired) else 409)
        if isinstance(exc, OperationalError | InterfaceError | NotPublished):
            logger.warning("Cannot serve the chat: %s", type(exc).__name__)
            return busy()
        if isinstance(exc, RecursionError):
            exc = exceptions.ParseError("The JSON is nested too deeply.")
        return super().handle_exception(exc)


class ConversationView(PublicView):
    authentication_classes = [ConversationToken]

    @property
    def conversation(self) -> Conversation:
        assert isinstance(self.request.auth, Conversation)
        return self.request.auth


def validated(serializer: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    if data is None:
        raise exceptions.ParseError("Send a JSON object.")
    return dict(shared(serializer).run_validation(data))


@cache
def shared(serializer: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    """Made once, because copying a serializer's fields takes ten times as long as using them."""
    return serializer()


def throttled(detail: str, retry_after: int, reply: str = "") -> Response:
    return Response({"detail": detail, "reply": reply}, 429, headers={"Retry-After": str(retry_after)})
