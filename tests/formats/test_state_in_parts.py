from importlib import import_module

from routing.state import DialogueState

FIRST_RELEASE = {
    "language": "en",
    "replies": 3,
    "last_reply_at": "2026-12-30T10:00:00Z",
    "topic": "order_status",
    "fact": "F",
    "pending": {"awaits": "choice", "choices": {"Warranty": "warranty"}},
    "parked": {"awaits": "intake"},
    "last_words": "ab",
    "story": "hi",
    "offered_articles": ["A title"],
    "order_number": "7001",
    "contact": "a@b.c",
    "proven_contact": "a@b.c",
    "proven_order": "7001",
    "order_misses": 1,
    "missed_order": "cd",
    "listed_skus": ["a", "b"],
    "skus": ["a"],
    "goods_named": "lamp",
    "tickets": {"cancel_order:7001": 5},
    "ticket_due": "2026-12-30T11:00:00Z",
    "misses": 1,
    "distress": 2,
    "in_danger": True,
    "attempts": 2,
    "is_haggling": True,
    "refused": ["concession"],
    "discount_percent": "8",
    "quantity": 4,
    "unit_price": {"amount": "10", "currency": ""},
    "said": ["ef"],
}


def test_every_field_of_a_dialogue_under_way_finds_its_part():
    in_parts = import_module("conversations.migrations.0004_state_in_parts").in_parts

    state = DialogueState.model_validate(in_parts(FIRST_RELEASE))

    assert (state.order.proven_number, state.order.misses, state.pressure.misses) == ("7001", 1, 1)
    assert (state.tickets.numbers, state.pressure.percents) == ({"cancel_order:7001": 5}, (8,))
    assert (state.goods.listed, state.talk.said, state.subject.fact) == (("a", "b"), ("ef",), "F")
