"""What the staff API's views share: the key and its scopes, paging, and how refusals are answered."""

from typing import Any

from django.contrib.auth.models import User
from rest_framework import exceptions
from rest_framework.pagination import CursorPagination
from rest_framework.permissions import SAFE_METHODS
from rest_framework.response import Response
from rest_framework.viewsets import ReadOnlyModelViewSet

from conversations.actions.journal import Refused
from conversations.service_accounts import service_account
from policies.catalogue.api.views import HasScope, KeyAuthentication
from policies.catalogue.models import ApiKey


class Pages(CursorPagination):
    """By cursor, so that a page costs the same however long the journal is."""

    page_size = 100

    def get_ordering(self, request: Any, queryset: Any, view: Any) -> tuple[str, ...]:
        return tuple(queryset.query.order_by)


class StaffViewSet(ReadOnlyModelViewSet[Any]):
    authentication_classes = [KeyAuthentication]
    permission_classes = [HasScope]
    pagination_class: type[Pages] | None = Pages

    @property
    def scope(self) -> str:
        return ApiKey.Scope.READ if self.request.method in SAFE_METHODS else ApiKey.Scope.WORK

    @property
    def actor(self) -> User:
        key = self.request.auth
        assert isinstance(key, ApiKey)
        return service_account(key, key.title)

    def perform_content_negotiation(self, request: Any, force: bool = False) -> Any:
        """A request for a photo may accept only pictures."""
        return super().perform_content_negotiation(request, force=True)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, Refused):
            return Response({"detail": str(exc)}, status=409)
        if isinstance(exc, RecursionError):
            exc = exceptions.ParseError("The JSON is nested too deeply.")
        return super().handle_exception(exc)
