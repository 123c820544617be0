"""An answer to a table's question is read rightly or asked for again."""

import pytest

from tests.gate.dialogue import Dialogue, guess, order

LEADS_TO = {
    "opened": "can I return my kettle, got it 20 days ago",
    "faulty": "opened shaver, came 3 days ago",
    "days": "can I return my opened kettle",
}
READ = {
    ("opened", "yes"): """
        yes but it's like new | it was sealed but I opened it | barely used it | да, но не пользовалась
        | yes, I didn't like it though | думала подойдёт и открыла | well the seals off
    """,
    ("opened", "no"): """
        nobody opened it | havnt opened it | un-opened | no haven't touched it | as I said, it's sealed
        | sealed how do I return it | вскрыт не был | нет упаковка целая | не вскрывал что делать
    """,
    ("faulty", "yes"): "yes, it doesn't shave at all | no it's dead | worked fine then died | да, не бреет",
    (
        "faulty",
        "no",
    ): "no, it works fine but I don't like it | defect-free | никаких дефектов | сломан не был",
    ("days", "20"): "10 days ago, no wait, 20 | получил 10 дней назад, нет, 20 | не вчера а 20 дней назад",
    ("days", "15-"): "longer than 14 days | 2 weeks and a bit | две недели с хвостиком | 14 дней уже прошли",
    ("days", "0-14"): "not more than 2 weeks | it hasn't been 14 days | не больше двух недель",
}
UNCLEAR = {
    "opened": """
        opened? no | sealed? not anymore | it was sealed when it came | I wish it was still sealed
        | took the shrink wrap off | the seal didn't survive | I didn't open it, my son did | no wait, I did
        | I almost opened it | would've opened it
        | maybe opened | no, maybe opened | does it have to be sealed? | no box anymore
        | of course I didn't | yes still closed | ok let me check | I opened a ticket about this | no clue
        | вскрывал? нет | был запечатан | почти не вскрывал | обратно запечатал | да не трогал я его
        | sealed no, unused yes | was still sealed this morning | who said I opened it | в плёнке был до вчера
        | нет упаковки | нет ну один раз глянул | открыл бы, но не успел | может и вскрывали | да хз
    """,
    "faulty": """
        it worked fine at first | works fine except the motor stalls | works ok on the cable only | no lights
        | I don't like that it overheats | no, it just won't spin | yeah all good | only the box is broken
        | I thought it was faulty, my mistake | is that a defect? | it doesn't work for me | брак? нет
        | сначала работал нормально | работает нормально но иногда вырубается | да всё хорошо | нет заряда
        | works fine, not | исправной её не назвать | да работает она
        | думал сломан, оказалось разряжен | это брак или нет?
    """,
    "days": """
        not yesterday | I emailed you 2 days ago | I was on holiday for a week | I have 30 days right?
        | it was supposed to arrive 20 days ago | a few days short of a month | не вчера | ждал месяц
        | должны были доставить 20 дней назад | в позапрошлый четверг
    """,
}


def each(listed):
    return [text.strip() for text in listed.split("|")]


def answer(question, text):
    dialogue = Dialogue()
    assert dialogue.say(LEADS_TO[question], "return_policy").state.pending.question == question
    return guess(dialogue, text, "return_policy", confidence=0.4).state.pending


@pytest.mark.parametrize(("question", "value"), READ)
def test_a_plain_answer_is_read_however_it_is_put(question, value):
    texts = each(READ[question, value])
    assert {text: answer(question, text).answers.get(question) for text in texts} == dict.fromkeys(
        texts, value
    )


@pytest.mark.parametrize("question", UNCLEAR)
def test_an_answer_that_could_be_misread_gets_the_question_again(question):
    cases = {text: answer(question, text) for text in each(UNCLEAR[question])}
    assert [text for text, case in cases.items() if question in case.answers or not case.question] == []


@pytest.mark.parametrize(
    ("text", "question"),
    [("want to send back a kettle", "days"), ("ordered a lamp, its not what i expected. returns?", "days")],
)
def test_a_wish_to_return_a_thing_begins_its_case(text, question):
    assert Dialogue().say(text, "return_policy").state.pending.question == question


@pytest.mark.parametrize("text", ["поменяйте на нужный", "maybe a replacement"])
def test_a_form_takes_a_wish_as_its_answer(text):
    dialogue = Dialogue()
    dialogue.say("wrong kettle, order 7001 kim@example.com", "item_problem", found=order())
    dialogue.say("Skip")

    assert dialogue.say(text, "change_address").ticket.answers["Remedy wanted"] == "Send a replacement"


@pytest.mark.parametrize(
    ("text", "is_ticketed"),
    [("says delivered but I never got it", True), ("я ничего не получал", True), ("where is it", False)],
)
def test_a_delivery_denied_before_the_order_was_found_is_ticketed_at_once(text, is_ticketed):
    dialogue = Dialogue()
    dialogue.say(text, "order_status")

    assert bool(dialogue.say("7001 kim@example.com", found=order(stage="delivered")).ticket) is is_ticketed


@pytest.mark.parametrize(
    ("text", "topic"),
    [("how long til someone looks at it", "cancel_order"), ("сколько еще ждать", "order_status")],
)
def test_asking_how_long_after_a_ticket_gets_the_time_promised(text, topic):
    dialogue = Dialogue()
    dialogue.say("cancel order 7001 kim@example.com", "cancel_order", found=order())

    assert "will answer request 41" in dialogue.say(text, topic, found=order()).text
