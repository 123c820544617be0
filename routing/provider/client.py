"""Calls to the language model. None means "do without": no model, no time, resting, capped or failed."""

import logging

from django.conf import settings
from django.db import DatabaseError

from infra.waiting import waiting
from routing.provider.dialect import Messages, Question
from routing.provider.exchange import exchange
from routing.provider.failures import Failure
from routing.provider.health import claim_call, record_outcome
from routing.provider.models import Provider
from routing.provider.pace import quickest_answer, record_answer
from routing.provider.replies import Reply
from routing.provider.spend import may_spend, record_spend
from routing.provider.structured import Form, read_form
from routing.provider.usage import Allowance, Purpose

logger = logging.getLogger(__name__)

# Room for a form that is pretty-printed and fenced.
FORM_TOKENS = 150
# With less time left, a call would be paid for and never heard.
SHORTEST_CALL = 0.1


def is_configured() -> bool:
    return bool(settings.OPENAI_API_KEY or settings.OPENAI_BASE_URL)


def models_in_use() -> list[str]:
    return list(dict.fromkeys((settings.TRIAGE_MODEL, settings.VOICE_MODEL))) if is_configured() else []


def complete(messages: Messages, allowance: Allowance, purpose: Purpose, max_tokens: int) -> str | None:
    """Plain text, whole: an answer that was cut off is a failure."""
    model = settings.VOICE_MODEL if purpose == "voice" else settings.TRIAGE_MODEL
    return _answer(Question(purpose, model, messages, max_tokens), allowance, past_cap=False)


def parse(
    messages: Messages,
    schema: type[Form],
    allowance: Allowance,
    *,
    purpose: Purpose = "triage",
    max_tokens: int = FORM_TOKENS,
    past_cap: bool = False,
) -> Form | None:
    question = Question(purpose, settings.TRIAGE_MODEL, messages, max_tokens, schema)
    answer = _answer(question, allowance, past_cap=past_cap)
    return read_form(schema, answer) if answer else None


def call(question: Question, allowance: Allowance, provider: Provider) -> Reply:
    """Ask regardless of rests and the cap, and keep the books."""
    calls_before = len(allowance.calls)
    with waiting():
        reply = exchange(question, allowance, provider)
    if reply.failure:
        logger.warning("The %s call to %s failed: %s", question.purpose, question.model, reply.failure)
    else:
        record_answer(question.model, allowance.calls[-1].milliseconds / 1000)
    try:
        record_spend(allowance.calls[calls_before:], allowance.address_key)
        if not (reply.failure is Failure.TIMEOUT and allowance.is_cut_short):
            record_outcome(question.model, reply.failure, allowance.address_key)
    except DatabaseError:
        logger.exception("Could not record a model call")
    return reply


def _answer(question: Question, allowance: Allowance, *, past_cap: bool) -> str | None:
    if not is_configured() or allowance.seconds_left < SHORTEST_CALL:
        return None
    # With too little time left for any answer, the customer is better served by the local engine at once.
    if allowance.is_cut_short and allowance.seconds_left < quickest_answer(question.model):
        return None
    try:
        provider = Provider.load()
        if not (may_spend(provider, allowance.address_key, past_cap=past_cap) and claim_call(question.model)):
            return None
    except DatabaseError:
        logger.exception("Could not read the spending cap")
        return None
    reply = call(question, allowance, provider)
    return None if reply.failure else reply.text
