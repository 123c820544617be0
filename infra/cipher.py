from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django.conf import settings
from django.utils.crypto import salted_hmac


class Unreadable(str):
    """A secret that another key encrypted. It reads as empty, and is kept in case that key comes back."""

    stored: str


def encrypt(secret: str) -> str:
    if isinstance(secret, Unreadable):
        return secret.stored
    return secret and _cipher().encrypt(secret.encode()).decode()


def decrypt(stored: str) -> str:
    try:
        return stored and _cipher().decrypt(stored.encode()).decode()
    except InvalidToken:
        unreadable = Unreadable()
        unreadable.stored = stored
        return unreadable


def _cipher() -> MultiFernet:
    """The first key encrypts."""
    keys = filter(None, [settings.SECRET_KEY, settings.OLD_SECRET_KEY])
    derived = (salted_hmac("stored secrets", "", key, algorithm="sha256").digest() for key in keys)
    return MultiFernet(Fernet(urlsafe_b64encode(key)) for key in derived)
