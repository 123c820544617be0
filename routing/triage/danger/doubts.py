"""Weighs what the local check found against the dialogue, the business's own content and a model."""

import time
from contextlib import nullcontext
from dataclasses import replace

from language.masking import mask_personal
from language.words import stems, words
from policies.catalogue.connector import fetching_for
from policies.knowledge.index import ARTICLES
from policies.schema import Harm
from routing.provider.client import is_configured
from routing.provider.usage import Allowance
from routing.state import Awaits
from routing.tools.run import LookUp
from routing.triage import taps
from routing.triage.context.own_goods import product_lookup
from routing.triage.context.utterance import Utterance
from routing.triage.danger.harm import CAUTION_FROM
from routing.triage.danger.model_check import ask_about, suspects
from routing.triage.local.alarm_words import has_alarm_word
from routing.triage.local.features import plain
from routing.triage.model_reader import details_in
from routing.triage.read import utterance_of
from routing.triage.result import Danger, Triage
from routing.triage.shortlist.questions import Search

# A doubtful alarm stands if nothing has lowered it in this time.
DOUBT_SECONDS = 2.0
# From this chance, an article is taken to be about what the message tells.
ABOUT_FROM = 0.3


def weigh_danger(message: Utterance, search: Search, look_up: LookUp, allowance: Allowance) -> Utterance:
    triage, subject = message.triage, message.state.subject
    if message.taps("choice_danger"):
        return message.harmed(Harm.UNCLEAR, Danger.ACCIDENT)
    if message.taps("choice_all_clear"):
        message = taps.as_all_clear(message)
    if message.gives_all_clear:
        resumes = subject.is_withheld and message.only_gives_all_clear
        return _read_again(message, search, subject.question, 0) if resumes else message
    if not message.triage.hints_danger:
        return message
    most_risk = _most_risk(message, search, look_up, allowance)
    return message if most_risk is None else _read_again(message, search, triage.typed, most_risk)


def _most_risk(message: Utterance, search: Search, look_up: LookUp, allowance: Allowance) -> float | None:
    """None if nothing speaks against the local check. A clear alarm waits for no lookup and no model."""
    triage = message.triage
    one_step_lower = 0 if triage.caution else CAUTION_FROM
    if _taps_goods(message):
        return 0
    if _is_a_title(message, search):
        return one_step_lower
    if not (triage.caution or triage.doubtful_alarm):
        return None
    deadline = min(allowance.deadline, time.monotonic() + DOUBT_SECONDS)
    with nullcontext() if triage.caution else fetching_for(DOUBT_SECONDS):
        if (nameless := _without_product_name(message, search, look_up)) and nameless.harm is Harm.NONE:
            return CAUTION_FROM if nameless.caution else 0
        if _is_in_an_article(message, search):
            return one_step_lower
        # Cut short, so that a model which needs longer is not taken for a failing one.
        briefly = replace(allowance, deadline=deadline, is_cut_short=True)
        return CAUTION_FROM if not triage.caution and _model_sees_none(message, briefly) else None


def _taps_goods(message: Utterance) -> bool:
    """A button made from the catalogue or a record. One that staff worded may well tell of harm."""
    pending = message.state.pending
    if not (pending and message.triage.typed in pending.choices):
        return False
    is_worded = pending.question and message.book.questions[pending.question].options
    return pending.awaits in (Awaits.PRODUCT, Awaits.OPERATION) and not is_worded


def _is_a_title(message: Utterance, search: Search) -> bool:
    """Of a topic, or of an article that this customer may read."""
    if taps.as_titled_topic(message):
        return True
    articles = ARTICLES.get()
    is_some_title = articles and articles.titled(message.triage.text)
    return bool(is_some_title) and any(each.is_named for each in search.for_message(message))


def _without_product_name(message: Utterance, search: Search, look_up: LookUp) -> Triage | None:
    """The message read again without a product's name, if it holds most of one that itself sounds alarming.

    "Magnetic blocks" sounds harmless, so that name is not why magnets that come out of them sound dangerous.
    """
    if not any(map(message.shows_products, message.book.topics)):
        return None
    said = words(message.triage.text)
    for product in look_up([product_lookup(message)]).products:
        name = set(words(product.name))
        is_named = len(name.intersection(said)) > len(name) / 2
        if is_named and search.engine.triage(message.book, product.name).hints_danger:
            return search.engine.triage(message.book, " ".join(word for word in said if word not in name))
    return None


def _is_in_an_article(message: Utterance, search: Search) -> bool:
    """One that it asks about holds all its alarming words. That never excuses self-harm or a threat."""
    triage = message.triage
    is_grave = triage.danger is not Danger.ACCIDENT and not triage.caution
    if is_grave or any(map(message.shows_products, message.topics)):
        return False
    return any(
        _explains(" ".join([article.title, *(passage.text for passage in article.passages)]), triage.text)
        for article in search.for_message(message)
        if article.passages and article.chance >= ABOUT_FROM
    )


def _explains(own: str, text: str) -> bool:
    known = set(stems(plain(own)))
    return not has_alarm_word(
        " ".join(word for word in words(plain(text)) if not known.issuperset(stems(word)))
    )


def _model_sees_none(message: Utterance, allowance: Allowance) -> bool:
    if not is_configured() or (known := details_in(message)) is None:
        return False
    labels = ask_about([mask_personal(message.triage.typed, known)], allowance, past_cap=True)
    return labels is not None and not suspects(labels, 1)


def _read_again(message: Utterance, search: Search, text: str, most_risk: float) -> Utterance:
    """An alarm colours the emotion and the topics, so they are worked out anew."""
    triage = search.engine.triage(message.book, text, message.state.topic, most_risk)
    return utterance_of(message.book, triage, message.state, message.live)
