from typing import Any

from django.db.models import Prefetch, QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.actions import operator
from conversations.channels.web.api.base import validated
from conversations.channels.web.api.serializers import Problem
from conversations.models import Conversation, Handoff
from conversations.photos import photo_response
from conversations.staff_api import serializers
from conversations.staff_api.base import StaffViewSet

MESSAGES_AT_ONCE = 1000
WRITTEN = {201: serializers.StaffMessage, 400: dict, 409: Problem}
DONE = {204: None, 409: Problem}


@extend_schema_view(
    list=extend_schema(
        summary="List conversations, the last changed last", parameters=[serializers.ConversationFilter]
    ),
    retrieve=extend_schema(summary="Read a conversation"),
)
class Conversations(StaffViewSet):
    queryset = Conversation.objects.select_related("operator").prefetch_related(
        Prefetch("handoffs", Handoff.objects.filter(closed_at=None), to_attr="open_handoffs")
    )
    serializer_class = serializers.StaffConversation

    def filter_queryset(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        wanted = validated(serializers.ConversationFilter, self.request.query_params.dict())
        lookups = {"status": "status", "updated_after": "updated_at__gt"}
        return rows.filter(**{lookups[name]: value for name, value in wanted.items()}).order_by("updated_at")

    @extend_schema(
        summary="Read its messages and notes",
        parameters=[serializers.MessageFilter],
        responses=serializers.StaffMessage(many=True),
    )
    @action(detail=True, pagination_class=None)
    def messages(self, request: Request, pk: str) -> Response:
        after = validated(serializers.MessageFilter, request.query_params.dict())["after"]
        rows = self.get_object().messages.filter(pk__gt=after).select_related("operator").defer("trace_data")
        return Response(serializers.StaffMessage(rows.order_by("pk")[:MESSAGES_AT_ONCE], many=True).data)

    @extend_schema(
        summary="Fetch a photo",
        parameters=[OpenApiParameter("message_id", int, OpenApiParameter.PATH)],
        responses={(200, "image/jpeg"): OpenApiTypes.BINARY},
    )
    @action(detail=True, url_path=r"photos/(?P<message_id>[0-9]{1,18})")
    def photo(self, request: Request, pk: str, message_id: str) -> HttpResponse:
        return photo_response(get_object_or_404(self.get_object().messages, pk=message_id))

    @extend_schema(summary="Reply, which claims it", request=serializers.Writing, responses=WRITTEN)
    @action(detail=True, methods=["post"])
    def replies(self, request: Request, pk: str) -> Response:
        sent = operator.reply(self.actor, self.get_object(), **validated(serializers.Writing, request.data))
        return Response(serializers.StaffMessage(sent).data, status=201)

    @extend_schema(summary="Add a private note", request=serializers.Writing, responses=WRITTEN)
    @action(detail=True, methods=["post"])
    def notes(self, request: Request, pk: str) -> Response:
        note = operator.add_note(
            self.actor, self.get_object(), **validated(serializers.Writing, request.data)
        )
        return Response(serializers.StaffMessage(note).data, status=201)

    @extend_schema(summary="Hand it back to the bot", request=None, responses=DONE)
    @action(detail=True, methods=["post"], url_path="hand-back")
    def hand_back(self, request: Request, pk: str) -> Response:
        operator.give_back(self.actor, self.get_object())
        return Response(status=204)

    @extend_schema(summary="Close it", request=None, responses=DONE)
    @action(detail=True, methods=["post"])
    def close(self, request: Request, pk: str) -> Response:
        operator.close(self.actor, self.get_object())
        return Response(status=204)
