"""Messages that say too little alone: "the second one", "and to Kazan?", "5 more"."""

from language import cues
from language.numbers import has_figure
from language.words import words
from policies.search.common_words import telling_stems
from routing.rulebook.schema import OrderField, SignalKey, Tool, TopicKind
from routing.triage.context.after_request import adds_to_ticket
from routing.triage.context.own_goods import budget_of
from routing.triage.context.utterance import (
    FAIR_GUESS,
    SHORT_MESSAGE_WORDS,
    STRONG_GUESS,
    WEAK_GUESS,
    Utterance,
)
from routing.triage.context.values import told_values


def as_own_case(message: Utterance) -> Utterance | None:
    """ "Came last week, still sealed" answers a table's questions, whatever triage guessed it to be."""
    triage = message.triage
    if triage.is_sure or any(message.table(key) or message.needs_person(key) for key in message.topics):
        return None
    if any(map(message.takes_request, message.topics)) and message.is_likely:
        return None
    for topic in triage.candidates[:3]:
        if topic in message.book.topics and (table := message.table(topic)):
            named = (message.book.questions[key] for key in told_values(message, table.questions))
            told = sum(question.order_field is not OrderField.CATEGORY for question in named)
            is_toss_up = topic in triage.candidates[:2] and triage.confidence < FAIR_GUESS
            is_told = told > 1 or (told and is_toss_up and cues.is_question(triage.text) and not triage.asked)
            reports_trouble = any(map(message.takes_request, message.topics)) and not cues.is_question(
                triage.text
            )
            if is_told and not reports_trouble and not message.is_guarded:
                return message.about(topic)
    return None


def as_haggling(message: Utterance) -> Utterance | None:
    """After a refusal, a bare figure is the next offer."""
    triage, concession = message.triage, message.book.topic_of_kind(TopicKind.CONCESSION)
    mentions, text = triage.mentions, triage.text
    if not (concession and message.state.pressure.is_haggling) or any(
        map(message.needs_person, message.topics)
    ):
        return None
    if (
        mentions.order_number
        or mentions.budget
        or mentions.ordinals
        or mentions.days_ago
        or len(words(text)) > SHORT_MESSAGE_WORDS
    ):
        return None
    goes_on = cues.is_elliptical(text) or message.shows(SignalKey.CORRECTION)
    names_a_price = (mentions.sums or mentions.percents) and goes_on
    # A bare figure looks to triage much like a budget.
    is_like_budget = (
        message.close_product_topic and concession in triage.candidates and not cues.is_question(text)
    )
    is_offer = names_a_price or (has_figure(text) and (is_like_budget or not message.is_likely))
    return message.about(concession) if is_offer else None


def as_follow_up(message: Utterance) -> Utterance | None:
    last, triage = message.state.topic, message.triage
    if not last or message.kind(last) is TopicKind.OTHER:
        return None
    if triage.claimed_promise or triage.abusive or triage.mentions.discounts:
        return None
    if triage.confidence >= WEAK_GUESS and any(map(message.is_stop_topic, message.topics)):
        return _carrying_on(message, last) if _may_ask_about_product(message, last) else None
    is_short = message.is_short
    goes_on = adds_to_ticket(message, last) or (
        (is_short or not message.is_likely) and _asks_more_of(message, last)
    )
    if goes_on or _picks_product(message, is_short):
        return _carrying_on(message, last)
    # After "what does it cost, and can I pay later?", "it" is still the product.
    if message.state.goods.skus and cues.refers_back(triage.text) and last not in triage.candidates[:2]:
        last = message.close_product_topic or last
    return _carrying_on(message, last) if is_short and _leans_on(message, last) else None


def _carrying_on(message: Utterance, last: str) -> Utterance:
    message, fact = message.asking_of_last(), message.state.subject.fact
    if fact and not message.triage.asked and cues.is_bare_question(message.triage.text):
        # "How long?" asks more of the fact just given.
        message = message.retriaged(asked=(fact,))
    return message.about(last, is_follow_up=True)


def _may_ask_about_product(message: Utterance, last: str) -> bool:
    """A doubtful stop topic does not end talk about a product. The answer is only ever its card."""
    text = message.triage.text
    is_about_it = message.close_product_topic == last and cues.is_question(text) and cues.refers_back(text)
    return bool(is_about_it and message.state.goods.skus and not message.is_likely)


def _asks_more_of(message: Utterance, last: str) -> bool:
    """A question that the last topic can answer, where triage's guess would open a form or call a person."""
    triage, route = message.triage, message.route(last)
    if (
        route
        and message.follows_ticket
        and message.takes_request(last)
        and set(triage.asked) & set(route.facts)
    ):
        return True
    if not triage.is_sure and cues.is_question(triage.text):
        # A narrow question of triage's own topic outweighs one of the last, unless it is a toss-up.
        is_toss_up = last in triage.candidates[:2] and triage.confidence < FAIR_GUESS
        asked = triage.asked_of_last if is_toss_up or not triage.asked else triage.asked
        if route and set(asked) & set(route.facts):
            return True
        if any(map(message.needs_person, message.topics)):
            return not message.is_likely and last in triage.candidates[:2]
    return _asks_when_order_comes(message, last)


def _asks_when_order_comes(message: Utterance, last: str) -> bool:
    """ "When will I get it?" is about their order, not about the usual lead time."""
    triage = message.triage
    is_general = not any(Tool.ORDER_STATUS in message.tools(key) for key in message.topics)
    follows_status = message.reports_order_status(last) and last in triage.candidates[:2]
    return bool(
        follows_status
        and is_general
        and message.order_number
        and cues.asks_when(triage.text)
        and (cues.refers_back(triage.text) or not triage.is_sure)
    )


def _picks_product(message: Utterance, is_short: bool) -> bool:
    triage = message.triage
    if not message.shows_products(message.state.topic):
        return False
    if is_short and message.shows(SignalKey.CHEAPER_OPTION):
        return True
    if budget_of(message) and not triage.is_sure and not triage.asked:
        return True
    is_plain = not triage.is_sure or (
        is_short and all(message.kind(key) is TopicKind.OTHER for key in message.topics)
    )
    return bool(triage.mentions.ordinals and message.state.goods.listed and is_plain)


def _stands_alone(message: Utterance) -> bool:
    """Triage is sure of it, and neither a fact of the last topic nor a ticket just made may be meant."""
    triage = message.triage
    if message.is_guarded or (triage.is_sure and any(message.kind(key).is_attempt for key in message.topics)):
        return True
    asks_something = triage.asked or (cues.is_question(triage.text) and telling_stems(triage.text))
    return bool(triage.is_sure and asks_something and not (triage.asked_of_last or message.follows_ticket))


def _leans_on(message: Utterance, last: str) -> bool:
    triage, text = message.triage, message.triage.text
    if cues.is_bare_question(text) or (message.names_no_subject and not _stands_alone(message)):
        return True
    hangs_on = cues.is_elliptical(text) or cues.refers_back(text)
    if triage.is_sure or last in message.topics:
        return hangs_on and message.topics == (last,)
    is_candidate = last in triage.candidates[:2]
    if not hangs_on:
        return is_candidate and (not message.topics or triage.confidence < WEAK_GUESS)
    match message.kind(message.topics[0]) if message.topics else TopicKind.OTHER:
        case TopicKind.ORDINARY:
            return triage.confidence < WEAK_GUESS and not triage.asked
        case TopicKind.CONCESSION | TopicKind.EXTRACTION:
            return triage.confidence < WEAK_GUESS and not has_figure(text)
        case TopicKind.SMALLTALK if not (cues.is_question(text) or cues.is_elliptical(text)):
            return False
    return triage.confidence < STRONG_GUESS
