"""The reads on a message's way from its post to its reply."""

from django.db.models import BigIntegerField, CharField, Q, UUIDField

from conversations.models import Conversation, Message
from policies.prepared import Given, Prepared

PAGE = 1000
SHOWN = ["conversation", "author", "text", "created_at", "choices", "client_id", "photo", "answered"]

_id, _after = Given("id", UUIDField()), Given("after", BigIntegerField())
_conversation = Conversation.objects.filter(pk=_id)
_messages = Message.objects.filter(conversation__pk=_id).order_by("pk")
_public = _messages.filter(kind=Message.Kind.PUBLIC).only(*SHOWN)

CONVERSATION = Prepared(_conversation)
LOCKED_CONVERSATION = Prepared(_conversation.select_for_update(no_key=True))
OWED_IDS = Prepared(_messages.filter(answered=False).values_list("pk"))
OWED_MESSAGE = Prepared(_messages.filter(answered=False, pk=Given("message_id", BigIntegerField())))
# The second condition lets the database use the partial index.
POSTED_AS = Prepared(_messages.filter(client_id=Given("client_id", CharField())).exclude(client_id=""))
# Unanswered messages come too, however old, since they tell that the bot is typing.
NEWS = Prepared(_public.filter(Q(pk__gt=_after) | Q(answered=False))[:PAGE])
