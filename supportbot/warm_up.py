import gc

from django.db import connection

from routing.pipeline import danger_reply
from routing.provider import transport
from routing.provider.client import is_configured
from routing.rulebook.store import current
from routing.voice.check.verdict import check_draft

SAMPLES = {"en": "Where is my order?", "ru": "Где мой заказ?"}


def warm_up() -> None:
    """Load the rules, the language model and the checks now, not on the first customer's time."""
    for language, text in SAMPLES.items():
        danger_reply(current(), text)
        if is_configured():
            transport.warm_up()
            check_draft(text, language, slots=(), required=())
    connection.close()
    # What is loaded by now stays, so the collector need not pause replies to look through it.
    gc.freeze()
