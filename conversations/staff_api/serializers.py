from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from conversations.channels.web.api.base import shared
from conversations.channels.web.api.serializers import STATUSES
from conversations.models import Conversation, Handoff, Message, Ticket
from routing.triage.result import MAX_TEXT_LENGTH, Urgency


def _name_of(field: str) -> serializers.CharField:
    return serializers.CharField(source=f"{field}.username", allow_null=True, read_only=True)


class StaffHandoff(serializers.ModelSerializer[Handoff]):
    reason = serializers.CharField()
    urgency = serializers.SerializerMethodField(help_text="normal, high or danger.")

    class Meta:
        model = Handoff
        fields = ["id", "team", "reason", "urgency", "opened_at", "claimed_at"]

    def get_urgency(self, handoff: Handoff) -> str:
        return Urgency(handoff.urgency).name.lower()


class StaffConversation(serializers.ModelSerializer[Conversation]):
    status = serializers.ChoiceField(STATUSES)
    operator = _name_of("operator")
    customer_id = serializers.CharField(source="customer_sub", help_text="From a signed identity.")
    handoff = serializers.SerializerMethodField(help_text="Null unless it is with people now.")

    class Meta:
        model = Conversation
        fields = [
            *("id", "status", "channel", "language", "team", "operator", "handoff"),
            *("customer_id", "customer_email", "reply_email", "rating", "rating_comment"),
            *("created_at", "updated_at", "closed_at"),
        ]

    @extend_schema_field(StaffHandoff(allow_null=True))
    def get_handoff(self, conversation: Any) -> Any:
        return next(
            (shared(StaffHandoff).to_representation(each) for each in conversation.open_handoffs), None
        )


class StaffMessage(serializers.ModelSerializer[Message]):
    operator = _name_of("operator")
    choices = serializers.ListField(child=serializers.CharField())
    emotion = serializers.CharField()
    harm = serializers.CharField()
    photo = serializers.SerializerMethodField(help_text="A path on this server. Fetch it with the key.")

    class Meta:
        model = Message
        fields = [
            *("id", "author", "kind", "operator", "text", "choices", "photo"),
            *("topic", "emotion", "harm", "created_at"),
        ]

    def get_photo(self, message: Message) -> str | None:
        place = [message.conversation_id, message.pk]
        return reverse("staff_api:conversation-photo", args=place) if message.photo else None


class StaffTicket(serializers.ModelSerializer[Ticket]):
    answers = serializers.DictField(child=serializers.CharField())
    resolved_by = _name_of("resolved_by")

    class Meta:
        model = Ticket
        fields = [
            *(
                "number",
                "conversation",
                "team",
                "topic",
                "request",
                "order_number",
                "order_verified",
                "answers",
            ),
            *("created_at", "reopened_at", "resolved_at", "resolved_by", "resolution"),
        ]


class ConversationFilter(serializers.Serializer[Any]):
    status = serializers.ChoiceField(STATUSES, required=False)
    updated_after = serializers.DateTimeField(required=False)


class MessageFilter(serializers.Serializer[Any]):
    after = serializers.IntegerField(min_value=0, max_value=2**63 - 1, default=0, help_text="A message's id.")


class TicketFilter(serializers.Serializer[Any]):
    open = serializers.BooleanField(default=None, allow_null=True)


class Writing(serializers.Serializer[Any]):
    text = serializers.CharField(max_length=MAX_TEXT_LENGTH)
    client_id = serializers.CharField(
        max_length=64,
        default="",
        allow_blank=True,
        help_text="A repeat is stored once, so resending is safe.",
    )


class Resolution(serializers.Serializer[Any]):
    text = serializers.CharField(max_length=MAX_TEXT_LENGTH, default="", allow_blank=True)
    tell_customer = serializers.BooleanField(default=False, help_text="Also send `text` as a reply.")
