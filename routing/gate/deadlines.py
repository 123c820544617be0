""" "Will it come by Friday?" gets a yes, a no or a "may not", from the days on file."""

from datetime import date

from language.formats import format_day
from routing.gate.facts import say_facts
from routing.gate.reply import Reply


def say_if_in_time(reply: Reply, earliest: date, latest: date) -> bool:
    if not (deadline := reply.turn.reading.deadline):
        return False
    answer = "yes" if latest <= deadline else "no" if deadline < earliest else "maybe"
    return reply.phrase(f"in_time_{answer}", {"DAY": format_day(deadline, reply.turn.language)})


def answer_by_lead_time(reply: Reply, topic: str) -> bool:
    """Unless another of the route's facts is what they ask about."""
    reading = reply.turn.reading
    keys = [key for key in reply.turn.lead_times(topic) if key in reading.lead_times]
    if not keys or (reading.facts and set(keys).isdisjoint(reading.facts)):
        return False
    key = next((key for key in reading.facts if key in keys), keys[0])
    return say_if_in_time(reply, *reading.lead_times[key]) and say_facts(reply, [key], once=False)
