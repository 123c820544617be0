"""The Voice: words a Brief in its mode. Whatever goes wrong, the approved wording is sent."""

import logging

from django.db import DatabaseError

from infra import counters
from language.masking import mask_personal
from language.printable import printable
from routing.effects import Worded
from routing.gate.brief import Brief
from routing.provider.client import is_configured
from routing.provider.usage import Allowance
from routing.rulebook.schema import Rulebook, VoiceMode
from routing.tools.run import details_to_mask
from routing.tools.types import Customer
from routing.voice import pool
from routing.voice.briefs import pool_key, role_of
from routing.voice.check.grammar import checked_languages
from routing.voice.check.verdict import is_set_phrases
from routing.voice.tasks import queue_top_up
from routing.voice.writing import Written, write

logger = logging.getLogger(__name__)

# After this many refused drafts in the window, an open brief is worded as a sealed one.
OPEN_FAILURES, OPEN_WINDOW_SECONDS = 5, 600
# The journal keeps no more of a refused draft.
REJECTED_CHARACTERS = 1000


def word(
    book: Rulebook,
    brief: Brief,
    customer_text: str,
    said: tuple[str, ...],
    allowance: Allowance,
    customer: Customer,
    order_number: str,
) -> Worded:
    if brief.mode is VoiceMode.APPROVED or not is_configured() or brief.language not in checked_languages():
        return Worded(text=brief.approved)
    key = pool_key(book, brief)
    try:
        if _may_be_open(book, brief, key) and (known := details_to_mask(customer, order_number)) is not None:
            return _open(book, brief, key, mask_personal(customer_text, known), said, allowance)
        return _sealed(book, brief, key, said, allowance)
    except DatabaseError:
        logger.exception("Could not reach the pool of drafts")
        return Worded(text=brief.approved)


def _may_be_open(book: Rulebook, brief: Brief, key: str) -> bool:
    if brief.mode is not VoiceMode.OPEN or book.business.drafts_need_approval:
        return False
    return counters.peek(_failures_counter(key), OPEN_WINDOW_SECONDS) < OPEN_FAILURES


def _failures_counter(key: str) -> str:
    return f"open-voice:{key}"


def _open(
    book: Rulebook, brief: Brief, key: str, masked: str, said: tuple[str, ...], allowance: Allowance
) -> Worded:
    written = write(brief, role_of(book, brief), allowance, customer_text=masked, attempt=len(said))
    # Here a customer can steer the model, so nothing but listed phrases will do.
    if written and (written.faults or not is_set_phrases(written.text, brief.language)):
        counters.hit(_failures_counter(key), OPEN_WINDOW_SECONDS)
    elif written and not pool.is_heard(written.text, said) and not pool.is_banned(written.text):
        return Worded(text=_acknowledging(written.text, brief), mode=VoiceMode.OPEN)
    return _fallback(brief, written)


def _sealed(book: Rulebook, brief: Brief, key: str, said: tuple[str, ...], allowance: Allowance) -> Worded:
    approved_only = book.business.drafts_need_approval
    drafts, written = pool.drafts_in(key), None
    is_wanted = pool.wants_draft(drafts, said, approved_only=approved_only)
    if is_wanted and pool.claim(claimed := pool.open_pool(key, brief, role_of(book, brief))):
        # A customer waits for the model only when its draft is the one way to a worded reply.
        if drafts or approved_only:
            queue_top_up(claimed)
        else:
            written = pool.add_draft(claimed, allowance)
            drafts = pool.drafts_in(key)
    if taken := pool.take(drafts, said, approved_only=approved_only):
        return Worded(text=_acknowledging(taken.text, brief), mode=VoiceMode.SEALED, pooled_draft_id=taken.id)
    return _fallback(brief, written)


def _acknowledging(text: str, brief: Brief) -> str:
    """A draft that goes straight to the answer keeps the persona's own opening."""
    has_opening = brief.approved.startswith("{{OPENING}}")
    return "{{OPENING}} " + text if has_opening and text.startswith("{{") else text


def _fallback(brief: Brief, written: Written | None) -> Worded:
    if not written or not written.faults:
        return Worded(text=brief.approved)
    rejected = printable(written.text[:REJECTED_CHARACTERS])
    return Worded(text=brief.approved, rejected_draft=rejected, rejected_for=written.faults)
