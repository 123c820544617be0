"""The answer to a request that the server cannot take on. Nobody has read it, so it says whom to call."""

from django.http import JsonResponse
from django.utils import timezone

from routing.gate.wording import Wordings
from routing.state import Live
from routing.store import last_loaded

DETAIL = "The service is busy. Try again in a few seconds."
RETRY_SECONDS = 5


def busy(reply: str | None = None) -> JsonResponse:
    """`reply` is what the danger check made of the message, if it was checked. Needs no database."""
    body = {"detail": DETAIL, "reply": _whom_to_call() if reply is None else reply}
    return JsonResponse(body, status=503, headers={"Retry-After": str(RETRY_SECONDS)})


def _whom_to_call() -> str:
    if not (rules := last_loaded()):
        return ""
    book, live = rules.book, Live(now=timezone.now())
    return "\n".join(
        Wordings(book, code, live).first(book.phrases["busy"].wording) for code in book.languages
    )
