"""The bulk API: the business's own system adds and updates orders, products and articles."""

from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import ValidationError
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import OpenApiResponse, extend_schema, extend_schema_view
from rest_framework import exceptions, status
from rest_framework.authentication import TokenAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from policies.catalogue.actions import use_key
from policies.catalogue.api.serializers import (
    ArticleSerializer,
    CountsSerializer,
    OrderSerializer,
    OtherRecordSerializer,
    ProductSerializer,
    RecordSerializer,
)
from policies.catalogue.models import ApiKey
from policies.tables.jobs import importer_for
from policies.tables.problems import Problems
from policies.tables.read import Row, Table, TableError

MAX_RECORDS = 5000
MAX_BODY_MB = 10


class KeyAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[AnonymousUser, ApiKey]:
        if found := use_key(key):
            return AnonymousUser(), found
        raise exceptions.AuthenticationFailed("Unknown API key.")


class KeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = KeyAuthentication
    name = "ApiKey"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "A key from the admin's API keys page."}


class HasScope(BasePermission):
    """The view names the `scope` that it needs."""

    def has_permission(self, request: Request, view: Any) -> bool:
        self.message = f"This key lacks the scope “{view.scope}”."
        return isinstance(request.auth, ApiKey) and view.scope in request.auth.scopes


class BulkView(APIView):
    authentication_classes = [KeyAuthentication]
    permission_classes = [HasScope]
    scope = ApiKey.Scope.RECORDS
    table: str
    serializer: type[RecordSerializer]

    def post(self, request: Request) -> Response:
        if int(request.META.get("CONTENT_LENGTH") or 0) > MAX_BODY_MB * 2**20:
            detail = f"Send at most {MAX_BODY_MB} MB at a time."
            return Response({"detail": detail}, status.HTTP_413_REQUEST_ENTITY_TOO_LARGE)
        importer = importer_for(self.table)
        try:
            importer.tidy(table := Table(self._rows(request)))
            plan = importer.plan(table.rows)
        except TableError as error:
            return Response(
                {"detail": "Nothing was saved.", "errors": error.problems}, status.HTTP_400_BAD_REQUEST
            )
        importer.save(plan)
        counts = {"created": plan.created, "updated": plan.updated, "unchanged": plan.unchanged}
        extras = {"removed": plan.removed, "notes": table.notes}
        return Response(counts | {name: value for name, value in extras.items() if value})

    def _rows(self, request: Request) -> list[Row]:
        try:
            records = request.data
        except RecursionError:
            raise exceptions.ParseError from None
        if not isinstance(records, list) or len(records) > MAX_RECORDS:
            raise TableError(f"Send a JSON list of at most {MAX_RECORDS} records.")
        serializer, problems, rows = self.serializer(), Problems(), []
        for index, record in enumerate(records):
            place = f"Record {index + 1}"
            try:
                values = serializer.run_validation(record)
                rows.append(Row(place, values, is_withheld=not values.pop("published", True)))
            except exceptions.ValidationError as error:
                problems.add(place, ValidationError(_in_words(error.detail)))
        problems.raise_any()
        return rows


def _in_words(detail: Any) -> str:
    if isinstance(detail, dict):
        return " ".join(f"{name}: {_in_words(inner)}" for name, inner in detail.items())
    return " ".join(map(_in_words, detail)) if isinstance(detail, list) else str(detail)


def _documented(serializer: type[RecordSerializer], summary: str) -> Any:
    responses = {
        200: CountsSerializer,
        400: OpenApiResponse(description="Nothing was saved. `errors` names each record and cause."),
        401: OpenApiResponse(description="The key is missing or unknown."),
        403: OpenApiResponse(description="The key may not add records."),
        413: OpenApiResponse(description=f"The body is over {MAX_BODY_MB} MB."),
    }
    description = f"Up to {MAX_RECORDS} records, saved all or none. A field left out keeps its value."
    return extend_schema_view(
        post=extend_schema(
            summary=summary, description=description, request=serializer(many=True), responses=responses
        )
    )


@_documented(OrderSerializer, "Add or update orders, by number")
class OrdersView(BulkView):
    table = "orders"
    serializer = OrderSerializer


@_documented(OtherRecordSerializer, "Add or update bookings and other records, by kind and number")
class RecordsView(BulkView):
    table = "records"
    serializer = OtherRecordSerializer


@_documented(ProductSerializer, "Add or update products, by SKU")
class ProductsView(BulkView):
    table = "products"
    serializer = ProductSerializer


@_documented(ArticleSerializer, "Add or update articles, by title and language")
class ArticlesView(BulkView):
    table = "articles"
    serializer = ArticleSerializer
