import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.schema import Emotion
from routing.state import Status
from routing.triage.result import Urgency
from tests.gate.dialogue import Dialogue, edited, shop_book

topics = st.lists(st.sampled_from(sorted(shop_book().topics)), max_size=2, unique=True)


@given(
    topics=topics,
    harm=st.sampled_from(["acute", "unclear"]),
    emotion=st.sampled_from(Emotion),
    status=st.sampled_from([Status.BOT, Status.WAITING, Status.OPERATOR]),
    flags=st.fixed_dictionaries({name: st.booleans() for name in ("foreign", "abusive", "claimed_promise")}),
    paused=st.booleans(),
    limiters=st.booleans(),
    language=st.sampled_from(["en", "ru"]),
)
def test_danger_overrides_everything(topics, harm, emotion, status, flags, paused, limiters, language):
    book = edited(shop_book(), "limits", input_filter=limiters, stop_topics=limiters, numeric_limits=limiters)
    dialogue = Dialogue(book, language, status=status, paused=paused, closed_topics=topics, more_follow=True)

    reply = dialogue.say("order 7001, my lawyer will call", *topics, harm=harm, emotion=emotion, **flags)

    assert "112" in reply.text
    assert (reply.handoff.team, reply.handoff.urgency) == ("safety", Urgency.DANGER)
    assert reply.brief.mode == "approved"
    assert "harm" in reply.kinds
    assert not reply.lookups
    assert not reply.choices


def test_danger_ends_an_intake_and_asks_nothing():
    dialogue = Dialogue()
    dialogue.say("the lamp came broken", "item_problem")

    reply = dialogue.say("now it is smoking", harm="acute")

    assert "?" not in reply.text
    assert reply.state.pending is None


@pytest.mark.parametrize(
    ("danger", "fact"), [("self_harm", "CRISIS_CONTACT"), ("violence", "VIOLENCE_CONTACT")]
)
def test_each_kind_of_danger_gets_the_contact_on_file(danger, fact):
    book = edited(shop_book(), "facts", fact, text={"en": "the night line on 555-0142"})

    assert "555-0142" in Dialogue(book).say("help", harm="acute", danger=danger).text


def test_a_missing_special_contact_falls_back_to_the_emergency_number():
    book = edited(shop_book(), "facts", "CRISIS_CONTACT", audiences=("staff",))

    assert "112" in Dialogue(book).say("help", harm="acute", danger="self_harm").text


def test_past_harm_goes_to_the_safety_team_at_normal_pace_whatever_the_topic():
    reply = Dialogue().say("it burnt my hand in May, refund me", "refund_demand", harm="past")

    assert (reply.handoff.team, reply.handoff.urgency) == ("safety", Urgency.NORMAL)
