"""Proposals in the staff API."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.channels.web.api.base import validated
from conversations.channels.web.api.serializers import Problem
from conversations.operations import actions
from conversations.operations.models import Proposal, ProposalEntry, State
from conversations.staff_api.base import StaffViewSet
from policies.catalogue.models import ApiKey


class ProposalFilter(serializers.Serializer[Any]):
    state = serializers.ChoiceField(State.choices, required=False)


class StaffProposalEntry(serializers.ModelSerializer[ProposalEntry]):
    user = serializers.CharField(source="user.username", allow_null=True)

    class Meta:
        model = ProposalEntry
        fields = ["state", "user", "detail", "created_at"]


class StaffProposal(serializers.ModelSerializer[Proposal]):
    conversation = serializers.UUIDField(source="ticket.conversation_id")
    operation = serializers.CharField(source="terms.operation")
    number = serializers.CharField(source="terms.number", help_text="The record's.")
    summary = serializers.CharField(source="terms.summary", help_text="What the customer was shown.")
    history = StaffProposalEntry(many=True)

    class Meta:
        model = Proposal
        fields = ["ticket", "conversation", "state", "operation", "number", "summary", "history"]


@extend_schema_view(
    list=extend_schema(summary="List proposals, the newest first", parameters=[ProposalFilter]),
    retrieve=extend_schema(summary="Read a proposal, by its ticket's number"),
)
class Proposals(StaffViewSet):
    queryset = Proposal.objects.select_related("ticket").prefetch_related("history__user")
    serializer_class = StaffProposal
    # The ticket's own column, since Django refuses a number that is out of range only there.
    lookup_field, lookup_url_kwarg = "ticket__number", "pk"

    @property
    def scope(self) -> str:
        return ApiKey.Scope.READ if self.request.method in SAFE_METHODS else ApiKey.Scope.APPROVE

    def filter_queryset(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        return rows.filter(**validated(ProposalFilter, self.request.query_params.dict())).order_by(
            "-ticket_id"
        )

    @extend_schema(summary="Approve it, so that it runs", request=None, responses={204: None, 409: Problem})
    @action(detail=True, methods=["post"])
    def approve(self, request: Request, pk: str) -> Response:
        actions.approve(self.actor, self.get_object())
        return Response(status=204)

    @extend_schema(summary="Decline it", request=None, responses={204: None, 409: Problem})
    @action(detail=True, methods=["post"])
    def decline(self, request: Request, pk: str) -> Response:
        actions.decline(self.actor, self.get_object())
        return Response(status=204)
