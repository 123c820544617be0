"""Checked drafts, kept for reuse: taking one, and adding one."""

import random
from collections.abc import Collection
from datetime import timedelta
from hashlib import blake2s
from typing import NamedTuple

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from language.words import sentences, words
from routing.gate.brief import Brief
from routing.provider.usage import Allowance
from routing.rulebook.slots import SLOT
from routing.state import fingerprint
from routing.voice.models import IN_USE, Draft, Pool
from routing.voice.writing import Written, write

POOL_SIZE = 3
# A pool earns each further draft by this many uses, so a rare brief costs one call.
USES_A_DRAFT = 20
# For a draft that staff have not approved.
MAX_USES = 100
# Longer than a call may take. If its writer dies, the pool is free again after this.
CLAIM = timedelta(seconds=60)
# The rest after each failure in a row. Any model slips now and then, so the first two cost none.
RESTS = tuple(timedelta(minutes=minutes) for minutes in (0, 0, 1, 5, 15, 60))


class Pooled(NamedTuple):
    id: int
    text: str
    status: str
    uses: int


def drafts_in(key: str) -> list[Pooled]:
    rows = Draft.objects.filter(pool__pk=key, status__in=IN_USE).values_list(*Pooled._fields)
    return [Pooled(*row) for row in rows]


def wants_draft(drafts: list[Pooled], said: Collection[str], *, approved_only: bool) -> bool:
    """Where drafts need approval, staff get a full pool to choose from."""
    is_worn = sum(draft.uses for draft in drafts) >= USES_A_DRAFT * len(drafts)
    is_all_heard = all(is_heard(draft.text, said) for draft in drafts)
    return len(drafts) < POOL_SIZE and (approved_only or is_worn or is_all_heard)


def take(drafts: list[Pooled], said: Collection[str], *, approved_only: bool) -> Pooled | None:
    """Count a use of any draft that this customer has not heard. A ban or retirement since the read wins."""
    for draft in random.sample(drafts, len(drafts)):
        if is_heard(draft.text, said) or (approved_only and draft.status != Draft.Status.APPROVED):
            continue
        if _count_use(draft):
            return draft
    return None


def is_heard(text: str, said: Collection[str]) -> bool:
    return any(fingerprint(sentence) in said for sentence in sentences(text))


def is_banned(text: str) -> bool:
    return Draft.objects.filter(digest=_digest(text), status=Draft.Status.BANNED).exists()


def open_pool(key: str, brief: Brief, role: str) -> Pool:
    defaults = {"brief_json": brief.model_dump(mode="json"), "role": role}
    return Pool.objects.get_or_create(key=key, defaults=defaults)[0]


def claim(pool: Pool) -> bool:
    """The right to call the model for this pool: one holder at a time, and none while it rests."""
    now = timezone.now()
    free = Pool.objects.filter(pk=pool.pk, next_call_at__lte=now)
    return pool.next_call_at <= now and bool(free.update(next_call_at=now + CLAIM))


def add_draft(pool: Pool, allowance: Allowance) -> Written | None:
    """Have the model write for a claimed pool, keep the draft if it passes, and give up the claim."""
    attempt = len(drafts_in(pool.pk)) + pool.failures
    calls_before = len(allowance.calls)
    written = write(pool.brief, pool.role, allowance, attempt=attempt)
    with transaction.atomic():
        if written and not written.faults and _keep(pool, written.text):
            failures = 0
        else:
            # A call that the spending cap or an outage prevented has cost nothing.
            failures = pool.failures + (len(allowance.calls) > calls_before)
        rest = RESTS[min(failures, len(RESTS)) - 1] if failures else timedelta()
        Pool.objects.filter(pk=pool.pk).update(failures=failures, next_call_at=timezone.now() + rest)
    return written


def _keep(pool: Pool, text: str) -> bool:
    """Whether the pool has gained a draft. A retired one returns only when the model writes it anew."""
    if is_banned(text):
        return False
    fresh = {"text": text, "status": Draft.Status.NEW, "uses": 0, "written_at": timezone.now()}
    draft, is_new = Draft.objects.get_or_create(pool=pool, digest=_digest(text), defaults=fresh)
    return is_new or bool(Draft.objects.filter(pk=draft.pk, status=Draft.Status.RETIRED).update(**fresh))


def _count_use(draft: Pooled) -> bool:
    row = Draft.objects.filter(pk=draft.id, status=draft.status)
    if draft.status == Draft.Status.APPROVED:
        return bool(row.update(uses=F("uses") + 1))
    if row.filter(uses__lt=MAX_USES - 1).update(uses=F("uses") + 1):
        return True
    return bool(row.update(uses=F("uses") + 1, status=Draft.Status.RETIRED))


def _digest(text: str) -> str:
    return blake2s(" ".join(words(SLOT.sub(" ", text))).encode(), digest_size=16).hexdigest()
