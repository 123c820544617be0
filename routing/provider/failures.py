"""The ways a call can fail, and what each means to staff."""

import re
from enum import StrEnum

from django.utils.translation import gettext_lazy as _

# As Azure, OpenAI, OpenRouter, DeepSeek and Gemini name a message that they will not read.
_CONTENT_FILTER = re.compile(
    r"content_filter|content_policy|invalid_prompt|flagged_input|content exists risk|prohibited_content"
)


class Failure(StrEnum):
    TIMEOUT = "timeout"
    UNREACHABLE = "unreachable"
    WRONG_ADDRESS = "wrong_address"
    WRONG_KEY = "wrong_key"
    FORBIDDEN = "forbidden"
    WRONG_MODEL = "wrong_model"
    NO_CREDIT = "no_credit"
    RATE_LIMITED = "rate_limited"
    SERVER_ERROR = "server_error"
    REJECTED = "rejected"
    REFUSED = "refused"
    EMPTY = "empty"
    CUT_OFF = "cut_off"
    MALFORMED = "malformed"

    @property
    def may_pass(self) -> bool:
        """Worth one more try."""
        return self in (Failure.UNREACHABLE, Failure.RATE_LIMITED, Failure.SERVER_ERROR, Failure.EMPTY)

    @property
    def may_be_provoked(self) -> bool:
        """A customer's words can cause it in a model that works."""
        return self in (
            Failure.REJECTED,
            Failure.FORBIDDEN,
            Failure.EMPTY,
            Failure.CUT_OFF,
            Failure.MALFORMED,
        )

    @property
    def explanation(self) -> str:
        return str(_EXPLANATIONS[self])


_EXPLANATIONS = {
    Failure.TIMEOUT: _(
        "The model did not answer in time. On your own server it may still be loading. "
        "If this goes on, choose a faster one."
    ),
    Failure.UNREACHABLE: _(
        "Could not connect. Check the address in OPENAI_BASE_URL, and that this server can reach it."
    ),
    Failure.WRONG_ADDRESS: _(
        "Something answers at this address, but it is not a model's API. "
        "Check OPENAI_BASE_URL: it usually ends in /v1."
    ),
    Failure.WRONG_KEY: _("The provider does not accept the key. Check OPENAI_API_KEY."),
    Failure.FORBIDDEN: _(
        "The provider denies access. The key may lack rights to this model, or your country may be barred."
    ),
    Failure.WRONG_MODEL: _(
        "The provider has no model of this name. Check SUPPORTBOT_MODEL and SUPPORTBOT_VOICE_MODEL."
    ),
    Failure.NO_CREDIT: _("The account with the provider has run out of money. Top it up."),
    Failure.RATE_LIMITED: _("The provider says there are too many requests. Ask it for a higher limit."),
    Failure.SERVER_ERROR: _("The provider has a fault of its own. These usually pass."),
    Failure.REJECTED: _("The provider rejected the request. Check that this is a chat model."),
    Failure.REFUSED: _("The model declined to answer."),
    Failure.EMPTY: _("The model sent an empty answer."),
    Failure.CUT_OFF: _("The model's answer was too long and was cut off. Try another model."),
    Failure.MALFORMED: _("The model does not answer in the form that it is asked for. Try another model."),
}


def failure_of_status(status: int, complaint: str) -> Failure:
    """Providers agree on few status codes, so the whole body of their error counts as well."""
    said = complaint.lower()
    # First, because a filter's error may quote the customer.
    if _CONTENT_FILTER.search(said):
        return Failure.REFUSED
    if status >= 500 or status == 408:
        return Failure.SERVER_ERROR
    if status == 402 or "insufficient_quota" in said or "credit balance" in said:
        return Failure.NO_CREDIT
    if status == 429:
        return Failure.RATE_LIMITED
    if status == 401 or "api key" in said:
        return Failure.WRONG_KEY
    if status == 403:
        return Failure.FORBIDDEN
    is_missing = any(words in said for words in ("not found", "not exist", "not a valid", "invalid model"))
    if "model" in said and "<html" not in said and (status == 404 or is_missing):
        return Failure.WRONG_MODEL
    return Failure.WRONG_ADDRESS if status in (404, 405) else Failure.REJECTED
