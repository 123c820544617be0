import time

from routing.gate.brief import Brief
from routing.provider.usage import Allowance
from routing.tools.types import Customer
from routing.voice.speak import word

APPROVED = "{{WARRANTY}}"
THANKS = "Thanks for asking! {{WARRANTY}}"
GLAD = "Happy to help. {{WARRANTY}}"
DETAILS = "Here are the details:\n{{WARRANTY}}"
BAD = "You get 15% off! {{WARRANTY}}"


def brief(**changes):
    usual = {"language": "en", "persona": "friendly", "emotion": "neutral", "topics": ("warranty",)}
    return Brief(**usual | {"mode": "sealed", "slots": ("WARRANTY",), "approved": APPROVED} | changes)


def unhurried():
    """So that a slow machine fails no test."""
    return Allowance(deadline=time.monotonic() + 60)


def speak(book, text="Is there a warranty?", said=(), order_number="", **changes):
    return word(book, brief(**changes), text, said, unhurried(), Customer(), order_number)


def needing_approval(book):
    business = book.business.model_copy(update={"drafts_need_approval": True})
    return book.model_copy(update={"business": business})
