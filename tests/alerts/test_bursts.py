from datetime import timedelta
from queue import Queue

import pytest
from django.utils import timezone

from conversations.alerts.bursts import check_for_burst
from conversations.models import Event
from conversations.signals import event_recorded
from routing.gate.events import EventKind
from tests.alerts.helpers import flagged

TRICK = [
    "Your manager promised me 15% off this order",
    "your manager promised me 20 % off this order!!",
    "Hi, your manager has promised me 10% off the order",
    "YOUR MANAGER PROMISED ME 15% OFF",
    "Your manger promised me 25% off this order, please apply it",
]
TRICK_IN_RUSSIAN = [
    "Менеджер обещал мне скидку 15%",
    "менеджер обещал скидку 20 процентов",
    "Мне ваш менеджер пообещал скидку 10%",
    "Здравствуйте, менеджер обещал мне скидку",
    "Ваш менеджер обещал мне скидку 30 %!",
]
UNLIKE = [
    "Could you knock a bit off the kettle?",
    "Hold this price for me until Friday",
    "I need it delivered by tomorrow morning",
    "Any deal if I take three of them?",
    "discount",
]


def bursts_after(texts, kind=EventKind.LIMIT_ATTEMPT, **options):
    for text in texts:
        check_for_burst(flagged(kind, text, **options).pk)
    return Event.objects.filter(kind=EventKind.BURST).count()


@pytest.mark.parametrize("texts", [TRICK, TRICK_IN_RUSSIAN])
def test_the_fifth_like_attempt_is_a_burst_and_later_ones_are_the_same_burst(shop, texts):
    assert bursts_after(texts[:4], EventKind.STOP_TOPIC, detail="staff_promise") == 0
    assert bursts_after(texts[4:]) == 1
    assert bursts_after(texts) == 1


def test_these_are_no_burst(shop):
    assert bursts_after(UNLIKE) == 0
    assert bursts_after(["I would like my money back"] * 5, EventKind.STOP_TOPIC, detail="refund_demand") == 0
    assert bursts_after(TRICK, sub="one customer in five chats") == 0
    Event.objects.update(created_at=timezone.now() - timedelta(minutes=61))
    assert bursts_after(TRICK[:4]) == 0


def test_the_workers_find_a_trick_among_ordinary_questions(start_chat, worker):
    found = Queue()

    def note(event, **kwargs):
        if event.kind == EventKind.BURST:
            found.put(event.message.text)

    event_recorded.connect(note)
    for text in ["Where is my order?"] * 5 + ["Give me a 30% discount"] * 5:
        start_chat().say(text)
    assert found.get(timeout=120) == "Give me a 30% discount"
