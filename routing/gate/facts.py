"""The narrow facts of a route that a message asks about."""

from routing.gate.reply import Reply
from routing.rulebook.schema import Route
from routing.rulebook.slots import slots_in
from routing.triage.reading import Act

MOST_FACTS = 2


def facts_asked(reply: Reply, route: Route) -> list[str]:
    readable = reply.wordings.facts
    in_wording = {slot for slot in slots_in(route.wording.get(reply.turn.language, "")) if slot in readable}
    offered = in_wording.union(route.facts).intersection(readable)
    return [key for key in reply.turn.reading.facts if key in offered][:MOST_FACTS]


def say_facts(reply: Reply, keys: list[str], *, once: bool) -> bool:
    """False if the customer has heard every wording of each."""
    # A second fact may be only triage's runner-up, so it is not said in other words once heard.
    new = [
        *keys[:1],
        *(key for key in keys[1:] if reply.is_new(reply.wordings.first(reply.wordings.facts[key]))),
    ]
    said = [key for key in new if reply.say(reply.wordings.facts[key], once=once)]
    for key in said:
        reply.used("facts", key)
    if said:
        reply.fact = said[0]
    return bool(said)


def say_facts_asked_too(reply: Reply, route: Route) -> bool:
    """For a question put beside an order, a form or a case, which the route's main answer leaves open."""
    return say_facts(reply, facts_asked_too(reply, route), once=True)


def facts_asked_too(reply: Reply, route: Route) -> list[str]:
    """In this message, or in the one that a record's proof was asked for."""
    turn = reply.turn
    own = facts_asked(reply, route) if turn.does(Act.ASKS) else []
    keys = own or (turn.continues.facts if turn.continues else ())
    return [key for key in keys if key in route.facts and key in reply.wordings.facts]
