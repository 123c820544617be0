"""Messages that say too little alone: "the second one", "and to Kazan?", "5 more"."""

from dataclasses import replace

from language import cues
from language.numbers import has_figure
from language.words import words
from routing.gate.after_request import adds_to_ticket
from routing.gate.answers import named_answers
from routing.gate.context import FAIR_GUESS, SHORT_MESSAGE_WORDS, STRONG_GUESS, WEAK_GUESS, Turn
from routing.rulebook.schema import OrderField, Tool, TopicKind


def as_own_case(turn: Turn) -> Turn | None:
    """ "Came last week, still sealed" answers a table's questions, whatever triage guessed it to be."""
    triage = turn.triage
    if triage.is_sure or any(turn.table(key) or turn.needs_person(key) for key in turn.topics):
        return None
    if any(map(turn.takes_request, turn.topics)) and turn.is_likely:
        return None
    for topic in triage.candidates[:3]:
        if topic in turn.book.topics and (table := turn.table(topic)):
            named = (turn.book.questions[key] for key in named_answers(turn, table.questions))
            told = sum(question.order_field is not OrderField.CATEGORY for question in named)
            is_toss_up = topic in triage.candidates[:2] and triage.confidence < FAIR_GUESS
            is_told = told > 1 or (told and is_toss_up and cues.is_question(triage.text) and not triage.asked)
            reports_trouble = any(map(turn.takes_request, turn.topics)) and not cues.is_question(triage.text)
            if is_told and not reports_trouble and not turn.is_guarded:
                return replace(turn, topics=(topic,))
    return None


def as_haggling(turn: Turn) -> Turn | None:
    """After a refusal, a bare figure is the next offer."""
    triage, concession = turn.triage, turn.book.topic_of_kind(TopicKind.CONCESSION)
    mentions, text = triage.mentions, triage.text
    if not (concession and turn.state.is_haggling) or any(map(turn.needs_person, turn.topics)):
        return None
    if (
        mentions.order_number
        or mentions.budget
        or mentions.ordinals
        or mentions.days_ago
        or len(words(text)) > SHORT_MESSAGE_WORDS
    ):
        return None
    names_a_price = (mentions.sums or mentions.percents) and cues.is_elliptical(text)
    # A bare figure looks to triage much like a budget.
    is_like_budget = (
        turn.close_product_topic and concession in triage.candidates and not cues.is_question(text)
    )
    is_offer = names_a_price or (has_figure(text) and (is_like_budget or not turn.is_likely))
    return replace(turn, topics=(concession,)) if is_offer else None


def as_follow_up(turn: Turn) -> Turn | None:
    last, triage = turn.state.topic, turn.triage
    if not last or triage.claimed_promise or triage.abusive or triage.mentions.discounts:
        return None
    if triage.confidence >= WEAK_GUESS and any(map(turn.is_stop_topic, turn.topics)):
        return _carrying_on(turn, last) if _may_ask_about_product(turn, last) else None
    is_short = turn.is_short
    goes_on = adds_to_ticket(turn, last) or ((is_short or not turn.is_likely) and _asks_more_of(turn, last))
    if goes_on or _picks_product(turn, is_short):
        return _carrying_on(turn, last)
    # After "what does it cost, and can I pay later?", "it" is still the product.
    if turn.state.skus and cues.refers_back(triage.text) and last not in triage.candidates[:2]:
        last = turn.close_product_topic or last
    return _carrying_on(turn, last) if is_short and _leans_on(turn, last) else None


def _carrying_on(turn: Turn, last: str) -> Turn:
    return replace(turn.asking_of_last(), topics=(last,), is_follow_up=True)


def _may_ask_about_product(turn: Turn, last: str) -> bool:
    """A doubtful stop topic does not end talk about a product. The answer is only ever its card."""
    text = turn.triage.text
    is_about_it = turn.close_product_topic == last and cues.is_question(text) and cues.refers_back(text)
    return bool(is_about_it and turn.state.skus and not turn.is_likely)


def _asks_more_of(turn: Turn, last: str) -> bool:
    """A question that the last topic can answer, where triage's guess would open a form or call a person."""
    triage, route = turn.triage, turn.route(last)
    if not triage.is_sure and cues.is_question(triage.text):
        # A narrow question of triage's own topic outweighs one of the last, unless it is a toss-up.
        is_toss_up = last in triage.candidates[:2] and triage.confidence < FAIR_GUESS
        asked = triage.asked_of_last if is_toss_up or not triage.asked else triage.asked
        if route and set(asked) & set(route.facts):
            return True
        if any(map(turn.needs_person, turn.topics)):
            return not turn.is_likely and last in triage.candidates[:2]
    return _asks_when_order_comes(turn, last)


def _asks_when_order_comes(turn: Turn, last: str) -> bool:
    """ "When will I get it?" is about their order, not about the usual lead time."""
    triage = turn.triage
    is_general = not any(Tool.ORDER_STATUS in turn.tools(key) for key in turn.topics)
    follows_status = turn.reports_order_status(last) and last in triage.candidates[:2]
    return bool(
        follows_status
        and is_general
        and turn.order_number
        and cues.asks_when(triage.text)
        and (cues.refers_back(triage.text) or not triage.is_sure)
    )


def _picks_product(turn: Turn, is_short: bool) -> bool:
    triage = turn.triage
    if not turn.shows_products(turn.state.topic):
        return False
    if is_short and cues.asks_for_cheaper_one(triage.text):
        return True
    is_plain = not triage.is_sure or (
        is_short and all(turn.kind(key) is TopicKind.OTHER for key in turn.topics)
    )
    return bool(triage.mentions.ordinals and turn.state.listed_skus and is_plain)


def _leans_on(turn: Turn, last: str) -> bool:
    triage, text = turn.triage, turn.triage.text
    if cues.is_bare_question(text):
        return True
    hangs_on = cues.is_elliptical(text) or cues.refers_back(text)
    if triage.is_sure or last in turn.topics:
        return hangs_on and turn.topics == (last,)
    is_candidate = last in triage.candidates[:2]
    if not hangs_on:
        return is_candidate and (not turn.topics or triage.confidence < WEAK_GUESS)
    match turn.kind(turn.topics[0]) if turn.topics else TopicKind.OTHER:
        case TopicKind.ORDINARY:
            return triage.confidence < WEAK_GUESS and not triage.asked
        case TopicKind.CONCESSION | TopicKind.EXTRACTION:
            return triage.confidence < WEAK_GUESS and not has_figure(text)
        case TopicKind.SMALLTALK if not (cues.is_question(text) or cues.is_elliptical(text)):
            return False
    return triage.confidence < STRONG_GUESS
