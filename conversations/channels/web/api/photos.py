from uuid import UUID

from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.parsers import MultiPartParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.actions.customer import post_message
from conversations.actions.journal import already_posted
from conversations.channels.intake import Declined, admit_photo
from conversations.channels.web.api import serializers
from conversations.channels.web.api.address import address_key
from conversations.channels.web.api.base import ConversationView, throttled, validated
from conversations.models import Message
from conversations.photos import BadPhoto, photo_response


class PhotosView(ConversationView):
    parser_classes = [MultiPartParser]

    @extend_schema(
        operation_id="post_photo",
        summary="Send a photo for the operator",
        request=serializers.Photo,
        responses={202: serializers.Posted, 400: dict, 404: serializers.Problem, 429: serializers.Declined},
    )
    def post(self, request: Request, id: UUID) -> Response:
        data = validated(serializers.Photo, request.data)
        client_id = data["client_id"] or ""
        if repeated := already_posted(self.conversation, client_id):
            return Response({"id": repeated.pk}, status=202)
        try:
            photo = admit_photo(self.conversation, address_key(request), lambda: data["photo"])
        except Declined as declined:
            return throttled("Too many photos. Try again later.", declined.retry_after)
        except BadPhoto as error:
            raise ValidationError({"photo": [str(error)]}) from error
        return Response({"id": post_message(self.conversation, "", client_id, photo).pk}, status=202)


class PhotoView(ConversationView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> tuple[BaseRenderer, str]:
        """Only errors are rendered, so a request that accepts only pictures is fine."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(
        operation_id="read_photo",
        summary="Fetch a photo",
        responses={(200, "image/jpeg"): OpenApiTypes.BINARY, 404: serializers.Problem},
    )
    def get(self, request: Request, id: UUID, message_id: int) -> HttpResponse:
        return photo_response(get_object_or_404(self.conversation.messages, pk=message_id))


@permission_required("conversations.view_conversation", raise_exception=True)
def staff_photo(request: HttpRequest, message_id: int) -> HttpResponse:
    return photo_response(get_object_or_404(Message, pk=message_id))
