import gc
import sys
from importlib import import_module

from django.db import connection

from infra.memory import keep_memory_lean
from language.detect import detect_language
from policies.catalogue.search.vocabulary import is_dictionary_word
from policies.knowledge.index import ARTICLES
from policies.knowledge.indexing import index_next_batch
from routing.pipeline import danger_reply
from routing.provider import transport
from routing.provider.client import is_configured
from routing.store import current
from routing.teaching.index import WAYS
from routing.triage.shortlist.rules import rule_index
from routing.voice.check.verdict import check_draft

SAMPLES = {"en": "Where is my order?", "ru": "Где мой заказ?"}
RUSSIAN_IN_LATIN = "Gde moy zakaz?"
THIRD_LANGUAGE = "Πού είναι η παραγγελία μου;"
# Each query gives up the interpreter, and a thread that only computes then keeps it this long.
SWITCH_SECONDS = 0.001


def warm_up(*, answers: bool = True) -> None:
    """Load the rules, the models and the dictionaries now, not on the first customer's time.

    Any process may have to check a message for danger, in an overload or an outage. Only one that `answers`
    needs the rest at once.
    """
    keep_memory_lean()
    sys.setswitchinterval(SWITCH_SECONDS)
    import_module("conversations.answering")
    for text in (*SAMPLES.values(), RUSSIAN_IN_LATIN):
        danger_reply(current(), text)
    if answers:
        _warm_up_answering()
    connection.close()
    # What is loaded by now stays, so the collector need not pause replies to look through it.
    gc.freeze()


def _warm_up_answering() -> None:
    if is_configured():
        transport.warm_up()
        for language, text in SAMPLES.items():
            check_draft(text, language, slots=(), required=())
    rule_index(current().book, current().engine)
    # After an upgrade, a small help centre is then whole before the first customer asks.
    index_next_batch()
    ARTICLES.get()
    WAYS.get()
    detect_language(THIRD_LANGUAGE, SAMPLES)
    is_dictionary_word("order")
