"""The answer to a request that the server cannot take on. Nobody has read it, so it says whom to call."""

from django.http import JsonResponse

from conversations.backlog import RETRY_SECONDS
from conversations.channels.words import phrase
from routing.store import last_loaded

DETAIL = "The service is busy. Try again in a few seconds."


def busy(reply: str | None = None) -> JsonResponse:
    """`reply` is what the danger check made of the message, if it was checked. Needs no database."""
    body = {"detail": DETAIL, "reply": whom_to_call() if reply is None else reply}
    return JsonResponse(body, status=503, headers={"Retry-After": str(RETRY_SECONDS)})


def whom_to_call() -> str:
    rules = last_loaded()
    return "\n".join(phrase("busy", code, rules.book) for code in rules.book.languages) if rules else ""
