from routing.gate.events import EventKind
from tests.alerts.helpers import deliver, flagged, handed_over, in_danger, said

DANGER = "🚨 Someone may be in danger"


def chat_from(address):
    return said("Hello", address_key=address).conversation


def test_a_flood_of_danger_from_one_address_does_not_bury_another(db, receiver):
    receiver.add_channel()
    for _ in range(40):
        in_danger(conversation=chat_from("flooder"))
    real = in_danger(conversation=chat_from("neighbour"))
    deliver()
    flood = "Alerts from an address that has just raised many: 37"
    assert [title for _, title in receiver.alerts] == [DANGER] * 4 + [flood]
    assert str(real.pk) in receiver.posts[3].json["message"]

    later = in_danger(conversation=chat_from("flooder"))
    deliver(1)
    assert len(receiver.posts) == 5
    deliver(30)
    assert str(later.pk) in receiver.posts[5].json["message"]


def test_a_flood_of_other_alerts_buries_neither_a_handoff_nor_danger_from_its_own_address(db, receiver):
    receiver.add_channel()
    for _ in range(20):
        flagged(EventKind.PROVOCATION, address_key="office")
    deliver()
    for _ in range(6):
        handed_over(conversation=chat_from("office"))
    handed_over(conversation=chat_from("neighbour"))
    in_danger(conversation=chat_from("office"))
    deliver(15)
    assert [title for _, title in receiver.alerts[1:3]] == ["Handed to a person", DANGER]
