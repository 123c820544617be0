"""Who the customer is, as the website's back end has signed it."""

from typing import Any

import jwt
from django.conf import settings
from rest_framework import serializers

from routing.tools.types import Customer

# The website's clock may be this far from ours.
CLOCK_SKEW_SECONDS = 30


class Claims(serializers.Serializer[Any]):
    sub = serializers.CharField(max_length=255, trim_whitespace=False)
    email = serializers.EmailField(max_length=254, required=False, allow_blank=True, allow_null=True)
    groups = serializers.ListField(
        child=serializers.CharField(max_length=100), max_length=200, required=False, allow_null=True
    )


def verified_customer(identity: str) -> Customer:
    if not settings.IDENTITY_SECRET:
        raise serializers.ValidationError("This server has no SUPPORTBOT_IDENTITY_SECRET to check it with.")
    try:
        payload = jwt.decode(
            identity,
            settings.IDENTITY_SECRET,
            algorithms=["HS256"],
            leeway=CLOCK_SKEW_SECONDS,
            # The secret is shared for this one purpose, so an audience adds nothing to it.
            options={"require": ["sub", "exp"], "verify_iat": False, "verify_aud": False},
        )
    except jwt.PyJWTError as error:
        raise serializers.ValidationError(f"Not a valid HS256 token: {error}") from error
    claims = Claims(data=payload)
    claims.is_valid(raise_exception=True)
    return Customer(**{name: value for name, value in claims.validated_data.items() if value})
