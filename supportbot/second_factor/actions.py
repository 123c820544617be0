import secrets
from base64 import b32decode, b32encode
from datetime import timedelta
from hashlib import sha256

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from policies.audit import Actor, audit
from supportbot.second_factor.models import Authenticator

STEP_SECONDS = 30
# Each wrong code from this one on locks the account's second step, for a minute longer each time.
FAILURE_LIMIT = 5
RECOVERY_CODES = 8


def new_secret() -> str:
    return b32encode(secrets.token_bytes(20)).decode()


def codes_of(secret: str) -> TOTP:
    return TOTP(b32decode(secret), 6, SHA1(), STEP_SECONDS)


@transaction.atomic
def add_authenticator(user: User, secret: str, code: str) -> Authenticator | None:
    """Only once the app has shown that it holds the secret."""
    if not (step := _step_of(secret, code)):
        return None
    added, _is_new = Authenticator.objects.get_or_create(
        user=user, defaults={"secret": secret, "last_step": step}
    )
    audit(user, added, _("Added an authenticator app."))
    return added if added.secret == secret else None


def issue_recovery_codes(app: Authenticator) -> list[str]:
    """Only their digests are kept, so they can be shown just this once."""
    codes = [secrets.token_bytes(10).hex("-", 2) for _code in range(RECOVERY_CODES)]
    app.recovery_digests = [_digest(code) for code in codes]
    app.save(update_fields=["recovery_digests"])
    return codes


@transaction.atomic
def accept_code(user: User, code: str) -> Authenticator | None:
    """The app's present code, or a recovery code. Either works once."""
    app, now = Authenticator.objects.select_for_update().get(user=user), timezone.now()
    if app.locked_until and now < app.locked_until:
        return None
    # A secret that another key encrypted reads as empty, and then no code is right.
    step = _step_of(app.secret, code) if app.secret else 0
    if step > app.last_step:
        app.last_step, app.failures = step, 0
    elif _digest(code) in app.recovery_digests:
        app.recovery_digests.remove(_digest(code))
        app.failures = 0
        audit(user, app, _("Used a recovery code."))
    else:
        app.failures += 1
        if app.failures >= FAILURE_LIMIT:
            app.locked_until = now + timedelta(minutes=app.failures - FAILURE_LIMIT + 1)
    app.save()
    return None if app.failures else app


@transaction.atomic
def remove_authenticator(user: Actor, app: Authenticator) -> None:
    audit(user, app, _("Removed an authenticator app."))
    app.delete()


def _digest(recovery_code: str) -> str:
    """A code is 80 random bits, so it needs no salt or key, and outlasts a lost secret key."""
    return sha256("".join(filter(str.isalnum, recovery_code.lower())).encode()).hexdigest()


def _step_of(secret: str, code: str) -> int:
    """Zero for a wrong code. A phone's clock may be one step off."""
    now, typed = int(timezone.now().timestamp()) // STEP_SECONDS, "".join(code.split())
    right = {step: codes_of(secret).generate(step * STEP_SECONDS) for step in (now - 1, now, now + 1)}
    return next((step for step in right if constant_time_compare(right[step], typed)), 0)
