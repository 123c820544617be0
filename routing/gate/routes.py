"""Answering one topic by its row of the routing table."""

import re

from language.cues import is_bare_question, refers_back
from language.numbers import has_figure
from routing.gate.brief import EventKind, Reason
from routing.gate.context import Turn
from routing.gate.intake import take_in
from routing.gate.limits import allows_discount, offers_too_much
from routing.gate.orders import answer_order_status
from routing.gate.products import answer_products
from routing.gate.reply import Reply
from routing.gate.tickets import answer_about_ticket
from routing.gate.verdicts import give_verdict, offer_verdict
from routing.rulebook.schema import Route, Tool, TopicKind, VoiceMode
from routing.rulebook.slots import slots_in
from routing.tools.types import Found

# Topics with nothing to resolve: hearing them again is no reason to call a person.
CHATTER = (
    TopicKind.SMALLTALK,
    TopicKind.OFF_TOPIC,
    TopicKind.PROVOCATION,
    TopicKind.EXTRACTION,
    TopicKind.CONCESSION,
)


def slot_for(topic: str) -> str:
    """The slot that stands for the whole answer on this topic."""
    return re.sub(r"[^A-Z0-9]+", "_", topic.upper()).lstrip("0123456789_") or "ANSWER"


def enter_route(reply: Reply, topic: str | None) -> Route | None:
    key = reply.turn.route_key(topic)
    if key is None:
        return None
    route = reply.turn.book.routes[key]
    reply.used("routes", key)
    reply.limit_mode(route.voice_mode)
    reply.persona = reply.persona or route.persona
    return route


def answer_topic(reply: Reply, topic: str, found: Found) -> None:
    turn, kind, tools = reply.turn, reply.turn.kind(topic), reply.turn.tools(topic)
    route = enter_route(reply, topic)
    reply.slot = slot_for(topic)
    if route is None:
        admit_no_answer(reply, topic)
    elif kind in CHATTER:
        _answer_chatter(reply, topic, route, found)
    elif answer_about_ticket(reply, topic) or (
        route.condition_table and give_verdict(reply, topic, route.condition_table, found)
    ):
        pass
    elif turn.reports_order_status(topic):
        answer_order_status(reply, topic, found)
    elif Tool.CREATE_TICKET in tools:
        # Where triage only guesses at a request, a close article may spare the customer the form.
        if turn.is_likely or turn.continues or not quote_article(reply, topic, found):
            take_in(reply, topic, route, found)
    elif route.handoff_team or Tool.CREATE_TICKET in route.tools:
        reply.say(route.wording, once=True)
        reply.hand_over(Reason.ROUTE, route.handoff_team)
    else:
        _inform(reply, topic, route, found)


def quote_article(reply: Reply, topic: str | None, found: Found) -> bool:
    article = found.article
    if not article or Tool.SEARCH_ARTICLES not in reply.turn.tools(topic):
        return False
    if offers_too_much(reply.turn, article.passage):
        return False
    quote = f"{article.passage}\n{article.url}".strip()
    return reply.phrase("article", {"ARTICLE": quote}, once=reply.avoids_repeats)


def admit_no_answer(reply: Reply, topic: str) -> None:
    """The same words whether nothing is on file or the customer may not read it."""
    reply.event(EventKind.UNANSWERED, topic)
    reply.limit_mode(VoiceMode.APPROVED)
    reply.phrase("dont_know")
    reply.count_miss(Reason.NO_ANSWER)


def _inform(reply: Reply, topic: str, route: Route, found: Found) -> None:
    """The narrowest answer that the customer has not heard yet."""
    turn = reply.turn
    searches_products = Tool.FIND_PRODUCT in turn.tools(topic)
    asks_attribute = searches_products and any(product.asked_attributes for product in found.products)
    was_just_answered = turn.words_mark == turn.state.last_words and topic == turn.state.topic
    if was_just_answered and reply.avoids_repeats and not (turn.is_follow_up or turn.continues):
        reply.have_nothing_new()
    elif not asks_attribute and _say_narrow_answer(reply, topic, route, found):
        # Someone in the middle of their own case needs no offer to start one.
        if route.condition_table and not (turn.state.pending and turn.state.pending.topic == topic):
            offer_verdict(reply, topic, route.condition_table)
    elif searches_products:
        answer_products(reply, topic, found)
    elif turn.kind(topic) is TopicKind.OTHER or not reply.wordings.usable(route.wording):
        admit_no_answer(reply, topic)
    elif _asks_about_verdict(turn) or not reply.say(route.wording, once=reply.avoids_repeats, trim=True):
        reply.have_nothing_new()
    elif route.condition_table:
        offer_verdict(reply, topic, route.condition_table)


def _asks_about_verdict(turn: Turn) -> bool:
    """The general rules are no answer to "what do I need for that?"."""
    case = turn.state.pending
    return bool(case and case.has_verdict and turn.is_follow_up and is_bare_question(turn.triage.text))


def _say_narrow_answer(reply: Reply, topic: str, route: Route, found: Found) -> bool:
    """The fact that was asked about. Where the topic itself is only a guess, a close article comes first."""
    return (
        (not reply.turn.is_likely and quote_article(reply, topic, found))
        or _say_asked_fact(reply, route, once=reply.avoids_repeats)
        or quote_article(reply, topic, found)
    )


def _answer_chatter(reply: Reply, topic: str, route: Route, found: Found) -> None:
    turn, kind = reply.turn, reply.turn.kind(topic)
    # What staff wrote an article about is on topic, whatever triage made of it.
    if quote_article(reply, topic, found):
        return
    if kind is TopicKind.OFF_TOPIC and turn.book.limits.input_filter:
        reply.event(EventKind.OFF_TOPIC)
        reply.limit_mode(VoiceMode.APPROVED)
    if kind is TopicKind.CONCESSION and not turn.state.is_haggling:
        reply.remember(goods_named=turn.triage.text)
    if kind is TopicKind.CONCESSION and allows_discount(turn):
        reply.used("limits", "")
        reply.phrase("discount_allowed", {"MAX_DISCOUNT": f"{turn.book.limits.max_discount_percent}%"})
    elif not (_say_asked_fact(reply, route, once=kind.is_attempt) or reply.say(route.wording)):
        admit_no_answer(reply, topic)
    if route.handoff_team:
        reply.hand_over(Reason.ROUTE, route.handoff_team)


def _say_asked_fact(reply: Reply, route: Route, *, once: bool) -> bool:
    in_wording = [
        slot for slot in slots_in(route.wording.get(reply.turn.language, "")) if slot in reply.wordings.facts
    ]
    key = next((key for key in _facts_asked(reply.turn) if key in (*route.facts, *in_wording)), None)
    # The wording that is built around one fact is that fact's answer.
    if key is None or key not in reply.wordings.facts or set(in_wording) == {key}:
        return False
    if not reply.say(reply.wordings.facts[key], once=once):
        return False
    reply.used("facts", key)
    reply.remember(fact=key)
    return True


def _facts_asked(turn: Turn) -> tuple[str, ...]:
    """ "How long?" and "is that so on Sunday?" ask more of the fact just given."""
    text = turn.triage.text
    leans_on_it = is_bare_question(text) or refers_back(text) or has_figure(text)
    return (*turn.triage.asked, turn.state.fact) if turn.is_follow_up and leans_on_it else turn.triage.asked
