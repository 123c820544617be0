"""What opens a conversation: its random token, stored hashed, or the signed one in a mailed link."""

import hashlib
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.utils.crypto import constant_time_compare

from conversations.models import Conversation

LINK_LIFE = timedelta(days=14)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def resume_url(conversation: Conversation) -> str:
    """The token is in the fragment, which browsers never send, so it reaches no access log."""
    return f"{settings.PUBLIC_URL}/chat/#{conversation.id}:{_signer(conversation).sign('link')}"


def opens(token: str, conversation: Conversation) -> bool:
    if constant_time_compare(hash_token(token), conversation.token_hash):
        return True
    try:
        _signer(conversation).unsign(token, max_age=LINK_LIFE)
    except signing.BadSignature:
        return False
    return True


def _signer(conversation: Conversation) -> signing.TimestampSigner:
    version = f":{conversation.link_version}" if conversation.link_version else ""
    return signing.TimestampSigner(salt=f"resume:{conversation.id}{version}", sep=".")
