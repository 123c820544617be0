from typing import Any

from django.urls import reverse
from rest_framework import serializers

from conversations.channels.intake import storable
from conversations.channels.web.api.identity import verified_customer
from conversations.models import Message
from routing.state import Status
from routing.tools.types import Customer
from routing.triage.result import MAX_TEXT_LENGTH

STATUSES = [status.value for status in Status]
MAX_WAIT_SECONDS = 50


def client_id_field() -> serializers.CharField:
    return serializers.CharField(
        max_length=100,
        default="",
        allow_blank=True,
        allow_null=True,
        help_text="Any unique string. A repeat is stored once, so resending is safe.",
    )


class TypedText(serializers.CharField):
    """Signs that cannot be stored are dropped, since the words around them may matter."""

    def run_validation(self, data: Any = serializers.empty) -> Any:
        return super().run_validation(storable(data) if isinstance(data, str) else data)


class Config(serializers.Serializer[Any]):
    name = serializers.CharField()
    languages = serializers.ListField(child=serializers.CharField())
    default_language = serializers.CharField()
    greeting = serializers.DictField(child=serializers.CharField(), help_text="By language.")
    window_words = serializers.DictField(
        child=serializers.DictField(child=serializers.CharField()),
        help_text="The labels of the chat window, by language.",
    )
    privacy_notice = serializers.DictField(child=serializers.CharField(), help_text="By language.")
    privacy_version = serializers.CharField(help_text="Changes with the notice; empty if there is none.")


class Start(serializers.Serializer[Any]):
    identity = serializers.CharField(
        required=False,
        allow_null=True,
        max_length=16000,
        help_text="An HS256 JWT with `sub`, `exp`, and optionally `email` and `groups`.",
    )
    language = serializers.CharField(
        max_length=35, default="", allow_blank=True, help_text="Used until a message shows its language."
    )
    consent = serializers.CharField(
        max_length=64, default="", allow_blank=True, help_text="The `privacy_version` that was accepted."
    )

    def validate_identity(self, identity: str | None) -> Customer | None:
        return verified_customer(identity) if identity else None


class Identity(serializers.Serializer[Any]):
    identity = serializers.CharField(max_length=16000, help_text="A new one, with the same `sub`.")

    def validate_identity(self, identity: str) -> Customer:
        return verified_customer(identity)


class Started(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    token = serializers.CharField(help_text="Send it as `Authorization: Bearer`. It is shown only once.")


class Post(serializers.Serializer[Any]):
    text = TypedText(max_length=MAX_TEXT_LENGTH)
    client_id = client_id_field()


class Photo(serializers.Serializer[Any]):
    photo = serializers.FileField(help_text="JPEG, PNG or WebP, up to 10 MB and 50 megapixels.")
    client_id = client_id_field()


class Posted(serializers.Serializer[Any]):
    id = serializers.IntegerField()


class Problem(serializers.Serializer[Any]):
    detail = serializers.CharField()


class Declined(Problem):
    reply = serializers.CharField(
        allow_blank=True, help_text="Whom to call, if the text speaks of danger or went unread. Show it."
    )


class Poll(serializers.Serializer[Any]):
    after = serializers.IntegerField(
        min_value=0, max_value=2**63 - 1, default=0, help_text="The id of the last message that you have."
    )
    wait = serializers.FloatField(
        min_value=0, default=0, help_text=f"Seconds to wait for news; cut to {MAX_WAIT_SECONDS}."
    )
    status = serializers.ChoiceField(STATUSES, required=False, help_text="Return early if it differs.")
    typing = serializers.BooleanField(default=None, allow_null=True, help_text="Return early if it differs.")
    away = serializers.BooleanField(
        default=False, help_text="The chat is out of view, so a reply is not counted as seen, and is mailed."
    )

    def validate_wait(self, wait: float) -> float:
        return min(MAX_WAIT_SECONDS, wait)


class ChatMessage(serializers.Serializer[Any]):
    """All that a customer sees of a message."""

    id = serializers.IntegerField()
    author = serializers.ChoiceField(Message.Author.values)
    text = serializers.CharField(allow_blank=True)
    created_at = serializers.DateTimeField()
    choices = serializers.ListField(child=serializers.CharField(), help_text="Post one back as `text`.")
    client_id = serializers.SerializerMethodField()
    photo = serializers.SerializerMethodField(help_text="A path on this server. Fetch it with the token.")
    helpful = serializers.BooleanField(
        required=False, allow_null=True, help_text="Only on an answer that can be marked. Null until it is."
    )

    def to_representation(self, message: Message) -> dict[str, Any]:
        shown = super().to_representation(message)
        if not message.helpfulness:
            del shown["helpful"]
        elif message.helpfulness in Message.MARKS:
            shown["helpful"] = message.helpfulness == Message.Helpfulness.HELPFUL
        return shown

    def get_client_id(self, message: Message) -> str:
        return message.client_id if message.author == Message.Author.CUSTOMER else ""

    def get_photo(self, message: Message) -> str | None:
        return reverse("api:photo", args=[message.conversation_id, message.pk]) if message.photo else None


class News(serializers.Serializer[Any]):
    status = serializers.ChoiceField(STATUSES)
    messages = ChatMessage(many=True)
    typing = serializers.BooleanField(help_text="The bot still owes a reply.")
    rated = serializers.BooleanField(help_text="The customer has rated, and not written since.")
    awaits_staff = serializers.BooleanField(help_text="A person's answer has been promised here.")
    can_cancel = serializers.BooleanField(help_text="The wait for a person can be cancelled.")


class Mark(serializers.Serializer[Any]):
    message_id = serializers.IntegerField(min_value=1, max_value=2**63 - 1)
    helpful = serializers.BooleanField()


class Rating(serializers.Serializer[Any]):
    score = serializers.IntegerField(min_value=1, max_value=5)
    comment = serializers.CharField(max_length=MAX_TEXT_LENGTH, default="", allow_blank=True)
