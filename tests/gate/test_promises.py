"""The audit: whatever promises a person's attention comes only with an effect that brings it."""

import re
from datetime import timedelta

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from conversations.operations.actions import ENDINGS
from routing.gate.events import EventKind
from routing.packs import load_pack, pack_names
from routing.rulebook.schema import Sequel, Tool
from routing.state import Awaits, Status
from routing.tools.types import TicketLookup
from tests.gate.dialogue import NOW, Dialogue, order, shop_book

STAFF = r"(?:team|colleague|person|manager|operator|specialist|staff|payroll|workshop|whoever takes|they)"
PROMISES = re.compile(
    rf"\b{STAFF}\b[^.;]*?(?:will|'ll|already has|has been alerted)|\bfor (?:our|the) {STAFF}"
    r"|\b(?:I|we)(?:'ve|'ll|'m| will) (?:alert|ask|pass|open|reopen|send|e-mail|add|take|tell)",
    re.IGNORECASE,
)


def is_queued(reply, dialogue):
    return bool(reply.handoff) or dialogue.live.get("status") is Status.WAITING


def makes_ticket(reply, dialogue):
    return bool(reply.ticket)


def adds_to_ticket(reply, dialogue):
    return EventKind.TICKET_FOLLOW_UP in reply.kinds


def awaits_staff(reply, dialogue):
    still_open = set(reply.state.tickets.numbers.values()) - dialogue.live["resolved_tickets"].keys()
    return bool(still_open) or is_queued(reply, dialogue) or adds_to_ticket(reply, dialogue)


# A new phrase that makes a promise is added here, with what keeps it.
KEPT_BY = {
    **dict.fromkeys(["handoff", "handoff_out_of_hours", "still_waiting"], is_queued),
    **dict.fromkeys(["danger_passed_on", "danger_waiting"], is_queued),
    **dict.fromkeys(["operation_awaits_approval", "operation_under_way"], lambda reply, _: reply.proposal),
    # Said when an operation ends, by the function that hands the conversation over.
    **dict.fromkeys(ENDINGS.values(), is_queued),
    "request_open": lambda reply, _: any(isinstance(lookup, TicketLookup) for lookup in reply.lookups),
    "ticket_created": makes_ticket,
    "ticket_exists": adds_to_ticket,
    "ticket_reopened": adds_to_ticket,
    "ticket_due": awaits_staff,
    "ask_email": awaits_staff,
    "email_saved": lambda reply, dialogue: bool(reply.reply_email) and awaits_staff(reply, dialogue),
}


def promises(wording):
    return bool(PROMISES.search(wording.get("en", "")))


@pytest.mark.parametrize("pack", pack_names())
def test_no_wording_of_a_pack_promises_more_than_its_rule_does(pack):
    book = load_pack(pack)
    assert {key for key, phrase in book.phrases.items() if promises(phrase.wording)} == KEPT_BY.keys()
    for key, route in book.routes.items():
        assert not promises(route.wording) or route.handoff_team or Tool.CREATE_TICKET in route.tools, key
    for key, table in book.condition_tables.items():
        for row in table.rows:
            assert not promises(row.wording) or row.handoff_team or row.then is Sequel.TICKET, key


TEXTS = [
    *(
        "I have a problem",
        "order 7001, kim@example.com",
        "make it flat 9, not flat 7",
        "Skip",
        "thanks",
        "ok",
    ),
    *(
        "When will you answer?",
        "no, that's wrong",
        "lee@example.com",
        "It was opened, 5 days ago",
        "Never mind",
    ),
]


def steps():
    book = shop_book()
    requests = [route.topic for route in book.routes.values() if Tool.CREATE_TICKET in route.tools]
    topics = st.lists(st.sampled_from(requests) | st.sampled_from(sorted(book.topics)), max_size=1)
    harm = st.sampled_from(["none"] * 12 + ["past", "acute"])
    found = st.sampled_from([None, order(), order(stage="delivered"), order(promised_on="2030-03-01")])
    staff = st.sampled_from(["", "", "resolve", "resolve and close"])
    return st.lists(st.tuples(st.sampled_from(TEXTS), topics, harm, found, staff), min_size=4, max_size=10)


@settings(max_examples=150, phases=[Phase.generate])
@given(st.deferred(steps))
def test_in_any_dialogue_a_promise_comes_with_its_effect(dialogue_steps):
    dialogue = Dialogue(can_mail=True, is_journaled=True, resolved_tickets={})
    live = dialogue.live
    for number, (text, topics, harm, found, staff) in enumerate(dialogue_steps, start=1):
        live.update(now=NOW + timedelta(minutes=number), ticket_number=number)
        reply = dialogue.say(text, *topics, harm=harm, found=found)

        for rule in reply.rules:
            if rule.section == "phrases" and rule.key in KEPT_BY:
                assert KEPT_BY[rule.key](reply, dialogue), reply.text
        forms = (reply.state.pending, reply.state.parked)
        is_taking_request = any(form and form.awaits is Awaits.INTAKE for form in forms)
        assert not PROMISES.search(reply.text) or is_taking_request or awaits_staff(reply, dialogue), (
            reply.text
        )

        for event in reply.events:
            if event.kind is EventKind.TICKET_FOLLOW_UP:
                live["resolved_tickets"].pop(int(event.detail), None)
        live["reply_email"] = reply.reply_email or live.get("reply_email", "")
        if reply.handoff:
            live["status"] = Status.WAITING
        if staff:
            resolved = dict.fromkeys(
                dialogue.state.tickets.numbers.values(), live["now"] + timedelta(seconds=1)
            )
            live["resolved_tickets"] = resolved | live["resolved_tickets"]
        if staff == "resolve and close":
            dialogue.state, live["status"] = dialogue.state.afresh(), Status.BOT
