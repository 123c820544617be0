"""Answering one topic by its row of the routing table."""

from routing.gate.deadlines import answer_by_lead_time
from routing.gate.events import EventKind, Reason
from routing.gate.facts import facts_asked, say_facts
from routing.gate.intake import take_in
from routing.gate.limits import allows_discount
from routing.gate.operations.flow import carry_operation
from routing.gate.orders import answer_order_status
from routing.gate.products import answer_products
from routing.gate.reply import Reply
from routing.gate.tickets import answer_about_ticket
from routing.gate.verdicts import give_verdict, offer_verdict
from routing.rulebook.schema import Route, Tool, TopicKind, VoiceMode
from routing.rulebook.slots import slot_for, slots_in
from routing.tools.types import Found
from routing.triage.reading import Act, Detail

# Topics with nothing to resolve: hearing them again is no reason to call a person.
CHATTER = (
    TopicKind.SMALLTALK,
    TopicKind.OFF_TOPIC,
    TopicKind.PROVOCATION,
    TopicKind.EXTRACTION,
    TopicKind.CONCESSION,
)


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
        _answer_chatter(reply, topic, route)
    elif turn.does(Act.INQUIRES) and not turn.continues and facts_asked(reply, route):
        _inform(reply, topic, route, found)
    elif (
        answer_about_ticket(reply, topic)
        or carry_operation(reply, topic, route, found)
        or (route.condition_table and give_verdict(reply, topic, route, found))
    ):
        pass
    elif turn.reports_order_status(topic):
        answer_order_status(reply, topic, route, found)
    elif Tool.CREATE_TICKET in tools:
        take_in(reply, topic, route, found)
    elif route.handoff_team or Tool.CREATE_TICKET in route.tools:
        reply.say(route.wording, once=True)
        reply.hand_over(Reason.ROUTE, route.handoff_team)
    else:
        _inform(reply, topic, route, found)


def admit_no_answer(reply: Reply, topic: str) -> None:
    """The same words whether nothing is on file or the customer may not read it."""
    reply.event(EventKind.UNANSWERED, topic)
    reply.limit_mode(VoiceMode.APPROVED)
    reply.phrase("dont_know")
    reply.count_miss(Reason.NO_ANSWER)


def _inform(reply: Reply, topic: str, route: Route, found: Found) -> None:
    """The narrowest answer that the customer has not heard yet."""
    turn, once = reply.turn, reply.avoids_repeats
    asks_attribute = turn.shows_products(topic) and any(item.asked_attributes for item in found.products)
    was_just_answered = turn.does(Act.REPEATS) and topic == turn.state.topic
    facts = [] if asks_attribute else _narrow_facts(reply, route)
    case = turn.state.pending if turn.state.pending and turn.state.pending.topic == topic else None
    goes_on = topic == turn.state.subject.in_hand and not turn.does(Act.CHOOSES)
    is_repeated = was_just_answered and once and not (turn.does(Act.FOLLOWS_UP) or turn.continues)
    if is_repeated or (goes_on and turn.does(Act.TRIED)):
        reply.have_nothing_new()
    elif answer_by_lead_time(reply, topic) or say_facts(reply, facts, once=once):
        pass
    elif turn.shows_products(topic):
        answer_products(reply, topic, found)
    elif not reply.wordings.usable(route.wording):
        admit_no_answer(reply, topic)
    elif facts or _asks_about_verdict(reply, route) or not _say_in_general(reply, route, goes_on):
        reply.have_nothing_new()
    is_vague = not reply.fact and (turn.does(Act.LEANS) or not turn.is_likely)
    is_reworded = (
        goes_on and (is_vague or reply.fact == turn.state.subject.fact) and not turn.shows_products(topic)
    )
    if is_reworded and not (reply.choices or reply.handoff or turn.reading.deadline):
        reply.admit_no_more()
    # Someone in the middle of their own case needs no offer to start one.
    if route.condition_table and not (reply.choices or (case and (case.verdict or case.question))):
        offer_verdict(reply, topic, found)


def _say_in_general(reply: Reply, route: Route, goes_on: bool) -> bool:
    """The route's own wording. To a question that none of its facts fits, it is not given as the answer."""
    turn = reply.turn
    is_unmatched = bool(route.facts) and not facts_asked(reply, route) and len(turn.topics) == 1
    is_fragment = turn.does(Act.LEANS) and turn.wants(Detail.MORE)
    if is_unmatched and goes_on and turn.state.subject.fact and not is_fragment:
        return False
    is_own_question = turn.does(Act.ASKS) and not (goes_on or turn.does(Act.CHOOSES) or route.condition_table)
    if is_unmatched and is_own_question and _has_only_general_terms(reply, route):
        reply.phrase("in_general")
        reply.offer_person()
    return reply.say(route.wording, once=reply.avoids_repeats, trim=True)


def _has_only_general_terms(reply: Reply, route: Route) -> bool:
    """They are unheard, and have a fact with examples, which a general question would have matched."""
    facts, slots = reply.turn.book.facts, slots_in(route.wording.get(reply.turn.language, ""))
    has_examples = any(facts[slot].examples for slot in slots if slot in facts)
    return has_examples and any(map(reply.is_new, reply.wordings.usable(route.wording, trim=True)))


def _narrow_facts(reply: Reply, route: Route) -> list[str]:
    """The wording that is built around one fact is that fact's answer."""
    keys = facts_asked(reply, route)
    in_wording = set(slots_in(route.wording.get(reply.turn.language, ""))).intersection(reply.wordings.facts)
    return [] if set(keys) == in_wording and len(keys) == 1 else keys


def _asks_about_verdict(reply: Reply, route: Route) -> bool:
    """The general rules are no answer to "what do I need for that?", nor once the verdict has quoted them."""
    turn, case = reply.turn, reply.turn.state.pending
    if not (case and case.has_verdict):
        return False
    slots = next(iter(reply.wordings.usable(route.wording).values()), [])
    is_quoted = bool(slots) and not any(reply.is_new(reply.wordings.value(slot)) for slot in slots)
    return is_quoted or (turn.does(Act.FOLLOWS_UP) and turn.wants(Detail.MORE))


def _answer_chatter(reply: Reply, topic: str, route: Route) -> None:
    turn, kind = reply.turn, reply.turn.kind(topic)
    if kind is TopicKind.OFF_TOPIC and turn.book.limits.input_filter:
        reply.event(EventKind.OFF_TOPIC)
        reply.limit_mode(VoiceMode.APPROVED)
    if kind is TopicKind.PROVOCATION and turn.state.subject.in_hand and reply.avoids_repeats:
        reply.phrase("handoff_repeated", once=True)
        reply.offer_person()
    if kind is TopicKind.CONCESSION and not turn.state.pressure.is_haggling:
        reply.state.goods.named = turn.reading.note
    if kind is TopicKind.CONCESSION and allows_discount(turn):
        reply.used("limits", "")
        reply.phrase("discount_allowed", {"MAX_DISCOUNT": f"{turn.book.limits.max_discount_percent}%"})
    elif not (
        say_facts(reply, _narrow_facts(reply, route)[:1], once=kind.is_attempt) or reply.say(route.wording)
    ):
        admit_no_answer(reply, topic)
    if route.handoff_team:
        reply.hand_over(Reason.ROUTE, route.handoff_team)
