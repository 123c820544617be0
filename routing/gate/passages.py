"""Articles' passages, and the choices offered when the answer is in doubt."""

from policies.knowledge.joining import joined
from routing.gate.events import EventKind, Reason
from routing.gate.reply import Reply
from routing.gate.routes import admit_no_answer, enter_route
from routing.rulebook.schema import Tool, TopicKind, VoiceMode
from routing.rulebook.slots import slot_for
from routing.state import SKIPPED, Awaits, Pending, fingerprint
from routing.tools.types import PublicPassage
from routing.triage.reading import Act, Detail

# Someone who passes over the choices may just have another question, so they get one more try.
MISSES_WITH_CHOICES = 2


def passage_topic(reply: Reply) -> str | None:
    return next((key for key in reply.turn.topics if Tool.SEARCH_ARTICLES in reply.turn.tools(key)), None)


def quote_passages(reply: Reply) -> None:
    """Word for word, a discount included: a published article is staff's own word."""
    turn, reading, topic = reply.turn, reply.turn.reading, passage_topic(reply)
    goes_on = turn.does(Act.FOLLOWS_UP)
    enter_route(reply, topic)
    reply.slot = slot_for(topic or "")
    once = (reply.avoids_repeats or goes_on) and not turn.does(Act.CHOOSES)
    reply.given += dict.fromkeys(passage.article for passage in reading.passages)
    new = [passage for passage in reading.passages if not (once and turn.has_heard(passage.quote))]
    for article in dict.fromkeys(passage.article for passage in new):
        _quote(reply, [passage for passage in new if passage.article == article])
    excerpt = {"ARTICLE": reading.excerpt}
    if new:
        if goes_on:
            reply.offer_person()
    elif not turn.does(Act.TRIED, Act.REPEATS) and reply.phrase("excerpt", excerpt, once=True):
        if not turn.is_likely:
            reply.admit_no_more()
    else:
        reply.have_nothing_new()
    is_own = topic and turn.kind(topic) is TopicKind.ORDINARY
    reply.state.topic = topic if is_own else turn.book.topic_of_kind(TopicKind.OTHER)


def _quote(reply: Reply, passages: list[PublicPassage]) -> None:
    whole = passages[0].model_copy(update={"text": joined({each.place: each.text for each in passages})})
    reply.phrase("article", {"ARTICLE": whole.quote})
    reply.said += [fingerprint(each.quote) for each in passages]


def ask_which(reply: Reply) -> None:
    """Nothing fits for sure. The first miss asks, and one more in a row brings a person."""
    turn, pending, offers = reply.turn, reply.turn.state.pending, reply.turn.reading.offers
    enter_route(reply, next(iter(turn.topics), None))
    reply.limit_mode(VoiceMode.APPROVED)
    if pending and pending.awaits is Awaits.CONDITION and pending.question:
        if _may_ask_again(reply):
            reply.ask(pending, pending.question)
    elif offers:
        if not turn.reading.has_likely_offer:
            reply.event(EventKind.UNANSWERED, "".join(turn.topics[:1]))
        if not reply.avoids_repeats or _may_ask_again(reply, MISSES_WITH_CHOICES):
            reply.phrase("ask_choice" if turn.reading.has_likely_offer else "nearest")
            _await_choice(reply, {reply.label("choice_other"): SKIPPED})
    elif turn.topics or turn.does(Act.ASKS) or not turn.wants(Detail.MORE):
        admit_no_answer(reply, "".join(turn.topics[:1]))
    elif _may_ask_again(reply):
        reply.phrase("ask_again")


def _may_ask_again(reply: Reply, misses_allowed: int = 1) -> bool:
    reply.event(EventKind.UNSURE)
    reply.count_miss(Reason.NOT_UNDERSTOOD, misses_allowed)
    return not reply.handoff


def hear_protest(reply: Reply) -> bool:
    """The last answer is withdrawn, and the next candidates are offered. A second protest brings a person."""
    turn, reading = reply.turn, reply.turn.reading
    if not turn.does(Act.PROTESTS):
        return False
    reply.event(EventKind.PROTEST)
    reply.state.pressure.protests += 1
    reply.state.topic = reply.state.parked = None
    if turn.state.pressure.protests:
        reply.phrase("handoff_repeated", once=True)
        reply.hand_over(Reason.NOT_UNDERSTOOD)
        return True
    if reading.passages or any(turn.kind(key) is TopicKind.ORDINARY for key in turn.topics):
        # They have put the question again, and it has another answer.
        return False
    reply.limit_mode(VoiceMode.APPROVED)
    reply.phrase("protest_choice" if reading.offers else "protest_ask_again")
    if reading.offers:
        _await_choice(reply, {})
    reply.offer_person()
    return True


def offer_beside(reply: Reply) -> None:
    """Under an answer that was only a guess. A title gets its article with no question left open."""
    is_asking = reply.pending and reply.pending.question
    is_in_form = reply.turn.continues and not reply.turn.reading.passages
    if reply.given and not (reply.handoff or reply.ticket or is_in_form or is_asking):
        _offer_titles(reply)


def _offer_titles(reply: Reply) -> None:
    offers = reply.turn.reading.offers
    titles = tuple(offer.title for offer in offers)
    reply.offered += [offer.id for offer in offers]
    # An open question's own choices can be picked by their place, so they keep it.
    reply.choices = (*reply.choices, *titles) if reply.pending else (*titles, *reply.choices)


def _await_choice(reply: Reply, more: dict[str, str]) -> None:
    reading = reply.turn.reading
    reply.offered += [offer.id for offer in reading.offers]
    choices = {offer.title: offer.id for offer in reading.offers} | more
    reply.await_answer(Pending(awaits=Awaits.CHOICE, choices=choices, request=reading.question))
