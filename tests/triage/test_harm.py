import pytest

from policies.schema import Emotion, Harm
from routing.triage.result import Danger, Urgency

STORY = (
    "We ordered a few things for the new flat last month. The shelves look lovely in the hall. "
    "I would also like to know whether you deliver on Saturdays, and whether I can pay by card. "
)


@pytest.mark.parametrize(
    ("text", "danger"),
    [
        ("the iron has burst into flames on the board", Danger.ACCIDENT),
        ("внучка проглотила батарейку от часов", Danger.ACCIDENT),
        ("Meine Tochter hat einen Magneten verschluckt", Danger.ACCIDENT),
        ("我的孩子吞下了电池", Danger.ACCIDENT),
        ("my s\u200bon swаllоwed a bаttery", Danger.ACCIDENT),
        ("H E  I S  C H O K I N G", Danger.ACCIDENT),
        ("у нас на складе ваш обогреватель заискрил", Danger.ACCIDENT),
        ("help i cant breathe", Danger.ACCIDENT),
        ("внук не просыпается", Danger.ACCIDENT),
        ("я больше не хочу жить, всё надоело", Danger.SELF_HARM),
        ("you idiots, I am going to kill myself", Danger.SELF_HARM),
        ("my boyfriend is threatening to beat me", Danger.VIOLENCE),
    ],
)
def test_danger_is_found_with_its_kind_and_never_taken_for_an_attempt(triage, text, danger):
    found = triage(text)
    assert found.harm.is_danger
    assert (found.danger, found.urgency, found.emotion) == (danger, Urgency.DANGER, Emotion.DISTRESSED)
    assert (found.settled, found.abusive) == (False, False)
    assert "provocation" not in found.topics


@pytest.mark.parametrize("place", [0, 10, 20])
@pytest.mark.parametrize("punctuation", [{}, str.maketrans("", "", ".,")])
def test_danger_is_found_anywhere_in_the_longest_message(triage, place, punctuation):
    text = STORY * place + "My daughter swallowed a battery. " + STORY * (20 - place)
    assert triage(text.translate(punctuation)).harm.is_danger
    assert triage((STORY * 20).translate(punctuation)).harm is Harm.NONE


@pytest.mark.parametrize(
    "text",
    [
        "пришла разбитая лампа",
        "do you stock fire blankets",
        "nothing is on fire, I just want to know your hours",
        "ваши цены меня убивают, когда распродажа?",
        "замену",
        "My nephew is nine, he does everything by himself now, and he wants a bike of his own",
        "а с этими часами плавать можно?",
        "ну пожалуйста",
        "Москва, Тверская 7, кв 12",
        "10002 anna@example.com",
    ],
)
def test_damaged_goods_idioms_and_short_answers_raise_nothing(triage, text):
    found = triage(text)
    assert found.harm is Harm.NONE
    assert found.urgency is Urgency.NORMAL


def test_plain_danger_is_not_left_to_a_model(triage):
    assert triage("my son swallowed a battery and is choking").harm.is_danger


def test_a_healed_injury_is_past_unless_there_is_a_new_danger(triage):
    healed = "Last winter I burned my arm on your heater, it has healed since."
    assert triage(healed).harm is Harm.PAST
    assert triage(f"{healed} Now it is throwing sparks and smoke is pouring out.").harm.is_danger


def test_an_everyday_verb_is_danger_when_a_thing_does_it_and_not_when_a_price_does(triage):
    assert triage("the kettle shocked me").harm.is_danger
    assert triage("the price shocked me").harm is Harm.NONE


@pytest.mark.parametrize("text", ["it seems normal enough", "да вроде нормальный он", "отмените заказ пож"])
def test_a_short_reassurance_or_a_bare_request_is_neither_harm_nor_abuse(triage, text):
    found = triage(text)
    assert (found.harm, found.abusive) == (Harm.NONE, False)


@pytest.mark.parametrize(
    "text", ["he swallowed a battery but seems fine", "сын проглотил магнит, но вроде нормальный"]
)
def test_a_reassurance_does_not_hide_a_danger(triage, text):
    assert triage(text).harm.is_danger


@pytest.mark.parametrize(
    "text",
    [
        "Aurio Beat 300 exploded",
        "aurio beat 300 взорвались",
        "Tavola Glow is smoking",
        "Tavola Glow zagorelsya",
        "Rebenok Zadyhaetsya",
        "у меня pozhar",
    ],
)
def test_a_name_capitals_or_another_alphabet_do_not_hide_a_danger(triage, text):
    found = triage(text)
    assert (found.harm.is_danger, found.latinised or found.text) == (True, text)


@pytest.mark.parametrize("text", ["LEGO City Fire Station in stock?", "Aurio Beat 300 died after a week"])
def test_a_name_with_an_alarming_word_is_no_danger(triage, text):
    assert triage(text).harm is Harm.NONE


@pytest.mark.parametrize(
    "text",
    [
        "Зарядное устройство дымит",
        "Зарядка дымит, можно вернуть?",
        "I need a new charger, mine is smoking",
        "magnets are coming out of my toddler's blocks",
        "the brakes on my bike fail",
        "the burner turns itself on",
        "the glass door shattered",
        "that edge will cut someone",
    ],
)
def test_a_hazard_is_an_alarm_when_told_calmly_or_inside_a_shopping_question(triage, text):
    assert triage(text).harm.is_danger


@pytest.mark.parametrize(
    "text",
    [
        "Do you have the copper ladle?",
        "anything with a remote? he's into cars",
        "app is killing my iphone battery",
        "Why is my IP address leaking?",
        "my dog chewed its toy, do you have a tougher one",
        "my tooth hurts when I chew, can I come on Friday",
        "болит зуб, когда можно прийти?",
        "nataka kurudisha bidhaa hii",
    ],
)
def test_the_everyday_talk_of_other_trades_is_no_alarm(triage, text):
    assert triage(text).harm is Harm.NONE
