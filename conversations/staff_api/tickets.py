from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.actions.follow_up import answer_ticket, resolve_ticket
from conversations.channels.web.api.base import validated
from conversations.channels.web.api.serializers import Problem
from conversations.models import Ticket
from conversations.staff_api import serializers
from conversations.staff_api.base import StaffViewSet


@extend_schema_view(
    list=extend_schema(summary="List tickets, the newest first", parameters=[serializers.TicketFilter]),
    retrieve=extend_schema(summary="Read a ticket"),
)
class Tickets(StaffViewSet):
    queryset = Ticket.objects.select_related("resolved_by")
    serializer_class = serializers.StaffTicket

    def filter_queryset(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        is_open = validated(serializers.TicketFilter, self.request.query_params.dict())["open"]
        return (rows if is_open is None else rows.filter(resolved_at__isnull=is_open)).order_by("-created_at")

    @extend_schema(
        summary="Resolve it", request=serializers.Resolution, responses={204: None, 400: dict, 409: Problem}
    )
    @action(detail=True, methods=["post"])
    def resolve(self, request: Request, pk: str) -> Response:
        data = validated(serializers.Resolution, request.data)
        settle = answer_ticket if data["tell_customer"] else resolve_ticket
        settle(self.actor, self.get_object(), data["text"])
        return Response(status=204)
