"""Articles' passages, and the choices offered when the answer is in doubt."""

from routing.gate.events import EventKind, Reason
from routing.gate.reply import Reply
from routing.gate.routes import admit_no_answer, enter_route
from routing.rulebook.schema import Tool, TopicKind, VoiceMode
from routing.rulebook.slots import slot_for
from routing.state import SKIPPED, Awaits, Pending
from routing.triage.reading import Act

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
    quotes = ("\n".join(filter(None, (each.title, each.text, each.url))) for each in reading.passages)
    reply.given += [passage.article for passage in reading.passages]
    # Another passage of the article in hand needs a sign that it is the one wanted.
    is_wanted = not goes_on or turn.is_likely or reading.excerpt or turn.does(Act.TRIED)
    were_new = [reply.phrase("article", {"ARTICLE": quote}, once=once) for quote in quotes if is_wanted]
    may_point = not (any(were_new) or reading.offers or turn.does(Act.TRIED, Act.REPEATS))
    if may_point and reply.phrase("excerpt", {"ARTICLE": reading.excerpt}, once=True):
        reply.admit_no_more()
    elif not any(were_new):
        reply.have_nothing_new()
    elif goes_on:
        reply.offer_person()
    is_own = topic and turn.kind(topic) is TopicKind.ORDINARY
    reply.state.topic = topic if is_own else turn.book.topic_of_kind(TopicKind.OTHER)


def ask_which(reply: Reply) -> None:
    """Nothing fits for sure. The first miss asks, and one more in a row brings a person."""
    turn, pending, offers = reply.turn, reply.turn.state.pending, reply.turn.reading.offers
    enter_route(reply, next(iter(turn.topics), None))
    reply.limit_mode(VoiceMode.APPROVED)
    if pending and pending.awaits is Awaits.CONDITION and pending.question:
        if _may_ask_again(reply):
            reply.ask(pending, pending.question)
    elif any(offer.is_close for offer in offers):
        if not reply.avoids_repeats or _may_ask_again(reply, MISSES_WITH_CHOICES):
            reply.phrase("ask_choice")
            _await_choice(reply, {reply.label("choice_other"): SKIPPED})
    elif turn.topics or offers or turn.does(Act.ASKS):
        admit_no_answer(reply, "".join(turn.topics[:1]))
        if not reply.handoff:
            _offer_titles(reply)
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
