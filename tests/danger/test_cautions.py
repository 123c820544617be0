import pytest

from conversations.alerts.models import Delivery
from conversations.models import Event, Handoff
from policies.schema import Harm
from routing import pipeline
from routing.triage.result import Urgency
from tests.fixtures.content import Talk, add_article

FIRE = "The charger is on fire"
PAYMENT = "What payment methods do you accept?"
KETTLES = "Do you have any kettles?"


def last(news):
    return news["messages"][-1]


def alerts():
    return list(Delivery.objects.filter(medium="alert").order_by("pk").values_list("kind", "team"))


def kinds(effects):
    return [event.kind for event in effects.events]


def test_a_caution_is_the_ordinary_answer_with_a_line_and_a_button_and_calls_nobody(start_chat, in_doubt):
    ordinary = last(start_chat().say(PAYMENT))["text"]
    chat = start_chat()
    news = chat.say(in_doubt(PAYMENT))
    assert last(news)["text"] == f"{ordinary}\n\nIf anyone is hurt or at risk, call 112 now."
    assert (last(news)["choices"], news["status"], alerts()) == (["Someone is at risk"], "bot", [])
    event = Event.objects.get(kind="caution")
    assert (event.verdict, event.message.harm) == ("pending", "none")


@pytest.mark.parametrize("text", [PAYMENT, "Какие есть способы оплаты?"])
def test_the_caution_s_button_raises_the_alarm(start_chat, in_doubt, text):
    chat = start_chat()
    [button] = last(chat.say(in_doubt(text)))["choices"]
    news = chat.say(button)
    assert "112" in last(news)["text"]
    assert (news["status"], alerts()) == ("waiting", [("danger", "safety")])


@pytest.mark.parametrize("question", [KETTLES, "Are there any promotions now?"])
@pytest.mark.parametrize("all_clear", ["Everyone is safe", "no, nobody's hurt"])
def test_a_caution_sells_nothing_until_the_customer_says_that_all_is_well(
    shop, in_doubt, question, all_clear
):
    ordinary, talk = Talk(shop).say(question).reply, Talk(shop)
    cautioned = talk.say(in_doubt(question))
    assert cautioned.reply.startswith("If anyone is hurt")
    assert cautioned.choices == ("Someone is at risk", "Everyone is safe")
    assert talk.say(all_clear).reply == ordinary


def test_a_handoff_for_another_reason_keeps_the_caution(shop, in_doubt):
    effects = Talk(shop).say(in_doubt("Let me talk to a human"))
    assert effects.handoff.urgency < Urgency.DANGER
    assert ("112" in effects.reply, effects.choices) == (True, ("Someone is at risk",))


@pytest.mark.parametrize(
    "text",
    ["Everyone is safe", "no, nobody is hurt", "oh no no, we're all fine", "нет, все целы, не волнуйтесь"],
)
def test_after_an_all_clear_the_dialogue_goes_on_and_the_safety_team_is_told(start_chat, text):
    chat = start_chat()
    assert last(chat.say(FIRE))["choices"] == ["Everyone is safe"]
    assert "112" not in last(chat.say(text))["text"]
    assert alerts() == [("danger", "safety"), ("all_clear", "safety")]
    assert "112" not in last(chat.say("my kettle came with a dent, I want it replaced"))["text"]
    assert Handoff.objects.get().closed_at is None


@pytest.mark.parametrize(
    "text", ["he is not ok", "nobody is hurt but it's still smoking", "nobody has come yet", "ему не лучше"]
)
def test_what_only_sounds_like_an_all_clear_is_none(start_chat, text):
    chat = start_chat()
    chat.say(FIRE)
    assert "112" in last(chat.say(text))["text"]
    assert not Event.objects.filter(kind="all_clear").exists()


def test_danger_after_an_all_clear_alerts_again_at_once(start_chat):
    chat = start_chat()
    for text in (FIRE, "Everyone is safe", "Now the curtains are burning"):
        chat.say(text)
    assert [kind for kind, _team in alerts()] == ["danger", "all_clear", "danger"]


def test_only_a_journaled_alarm_says_that_it_was_passed_on(start_chat, shop):
    assert "I've passed this to our team" in last(start_chat().say(FIRE))["text"]
    for reply in (Talk(shop).say(FIRE).reply, pipeline.danger_reply(shop, FIRE)):
        assert "112" in reply
        assert "team" not in reply


def test_an_article_s_own_title_is_never_an_alarm_unless_the_article_is_hidden(library):
    add_article(title="My charger is on fire", body="Leave the room and close the door.")
    add_article(title="The kitchen is on fire", body="Pull the red lever.", audiences=["staff"])
    effects = Talk(library).say("My charger is on fire")
    assert (effects.handoff, effects.trace.triage.harm, kinds(effects)) == (None, Harm.NONE, ["caution"])
    assert "Leave the room" in effects.reply
    assert Talk(library).say("The kitchen is on fire").trace.triage.harm.is_danger


def test_the_article_asked_about_lowers_a_doubt_one_step_if_it_holds_the_alarming_words(library, in_doubt):
    add_article(title="Damaged books", body="If a dog has chewed a book, you pay for a new copy.")
    chewed = "my dog chewed a book that I borrowed"
    assert kinds(Talk(library).say(in_doubt(chewed))) == []
    lowered = Talk(library).say(in_doubt(chewed, alarm=True))
    assert (kinds(lowered), lowered.trace.articles) == (["caution"], ("Damaged books",))
    assert Talk(library).say(in_doubt(f"{chewed} and is choking", alarm=True)).handoff


def test_a_product_s_name_explains_a_doubt_only_if_the_name_itself_is_alarming(shop, in_doubt):
    name = Talk(shop).say(KETTLES).choices[0]
    question = in_doubt(f"How much is the {name}?")
    assert kinds(Talk(shop).say(question)) == ["caution"]
    in_doubt(name)
    assert name in Talk(shop).say(question).reply
    assert Talk(shop).say(in_doubt(f"My {name} is leaking gas", alarm=True)).handoff


def test_tapping_an_offered_product_is_no_alarm_whatever_its_name(shop, in_doubt):
    talk = Talk(shop)
    name = in_doubt(talk.say(KETTLES).choices[0], alarm=True)
    effects = talk.say(name)
    assert (name in effects.reply, kinds(effects)) == (True, [])
