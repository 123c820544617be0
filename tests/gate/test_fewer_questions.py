"""A case is settled from all that is already known, and from nothing that belongs to another."""

from datetime import date

import pytest

from routing.packs import load_pack
from routing.tools.types import Found
from tests.gate.dialogue import Dialogue, edited, guess, order, product, shop_book

ROWS = shop_book().condition_tables["returns"].rows
OLD_LAMP = order(stage="delivered", delivered_on=date(2030, 1, 5), items=("Desk lamp",), categories=("home",))


def ask(text, dialogue=None, **noted):
    return (dialogue or Dialogue()).say(text, "return_policy", **noted)


@pytest.mark.parametrize("text", ["lamp came 50 days ago", "opened lamp, came about a month ago"])
def test_nothing_is_asked_when_every_open_row_gives_the_same_verdict(text):
    assert ask(text).text.startswith("No")


def test_rows_that_agree_give_no_verdict_while_a_gap_is_open():
    book = edited(shop_book(), "condition_tables", "returns", rows=ROWS[4:6])

    assert ask("opened lamp, came about a month ago", Dialogue(book)).state.pending.question


def test_a_fault_named_after_the_verdict_adds_the_warranty_and_repeats_nothing():
    dialogue = Dialogue()
    ask("lamp came 50 days ago", dialogue)

    reply = dialogue.say("but it is defective")

    assert "For a warranty repair" in reply.text
    assert "too late" not in reply.text


@pytest.mark.parametrize(
    ("text", "question"), [("may I return my toaster?", "days"), ("what are the rules for toasters?", "")]
)
def test_only_a_question_about_their_own_goods_begins_a_case(text, question):
    assert ask(text).state.pending.question == question


@pytest.mark.parametrize(
    ("before", "is_used"),
    [("my toaster came 3 days ago, it is sealed", True), ("did a sealed toaster come 3 days ago?", False)],
)
def test_what_was_told_just_before_the_question_is_not_asked_again(before, is_used):
    dialogue = Dialogue()
    dialogue.say(before, "product_question")

    assert ask("can it go back?", dialogue).text.startswith("Yes") is is_used


def test_the_catalogue_gives_the_category_of_a_model():
    found = Found(products=(product("Smoothex shaver", 900, category="hygiene"),))

    assert "personal-care" in ask("opened Smoothex, came 2 days ago, no defects", found=found).text
    assert ask("opened gift, came 2 days ago, no defects", found=found).state.pending.question == "category"


@pytest.mark.parametrize(("goods", "is_on_file"), [("lamp", True), ("kettle", False)])
def test_a_signed_in_customers_order_is_found_by_its_goods(goods, is_on_file):
    reply = ask(f"can my {goods} go back?", Dialogue(customer={"sub": "c1"}), found=OLD_LAMP)

    assert reply.text.startswith("No") is is_on_file


def test_an_earlier_order_says_nothing_of_other_goods_of_the_same_kind():
    dialogue = Dialogue()
    dialogue.say("order 7001 kim@example.com", "order_status", found=OLD_LAMP)

    assert ask("can my sealed kettle go back?", dialogue, found=OLD_LAMP).state.pending.question == "days"


@pytest.mark.parametrize(
    ("words", "faulty"),
    [
        ("nothing is broken", "no"),
        ("it works", "no"),
        ("it works for a minute", None),
        ("it works, but badly", None),
    ],
)
def test_a_fault_is_read_only_from_words_that_settle_it(words, faulty):
    assert ask(f"opened shaver, came 2 days ago, {words}").state.pending.answers.get("faulty") == faulty


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("лампа неделю у меня", "7"),
        ("у нас она 9 дней", "9"),
        ("worn for 9 days since it arrived", "9"),
        ("у меня отпуск 9 дней", None),
    ],
)
def test_how_long_they_have_had_it_is_the_time_since_delivery(text, days):
    assert ask(f"{text}, вскрыта", Dialogue(language="ru")).state.pending.answers.get("days") == days


def test_a_told_case_outweighs_a_guess_at_another_topic():
    reply = guess(Dialogue(), "came 4 days ago, still sealed, any chance?", "order_status", "return_policy")

    assert reply.text.startswith("Yes")


def test_a_question_beside_an_answer_is_answered_too():
    dialogue = Dialogue()
    ask("opened lamp", dialogue)

    reply = guess(dialogue, "2 days ago. when am I paid?", "payment_methods", asked_of_last=("RETURN_MONEY",))

    assert reply.text.startswith("Yes")
    assert "within 10 days" in reply.text


def test_someone_who_cannot_say_is_told_the_rule():
    dialogue = Dialogue()
    ask("opened lamp", dialogue)

    assert "within 14 days" in dialogue.say("I don't remember").text


def test_a_verdict_is_not_followed_by_a_form_that_nobody_asked_for():
    reply = Dialogue().say(
        "opened lamp, came broken 2 days ago, can it go back?", "item_problem", "return_policy"
    )

    assert reply.state.pending.has_verdict


@pytest.mark.parametrize(
    ("words", "faulty"),
    [
        ("дефектов не обнаружил", "no"),
        ("поломок никаких нет", "no"),
        ("не заметила брака", "no"),
        ("дефектов нет кажется", "no"),
        ("I don't think it's defective", None),
        ("no sign of a defect", None),
        ("не сказал бы что сломан", None),
        ("won't charge and is dead", "yes"),
        ("no it's broken", "yes"),
    ],
)
def test_a_denial_near_a_fault_is_never_a_yes(words, faulty):
    assert ask(f"opened shaver, came 2 days ago, {words}").state.pending.answers.get("faulty") == faulty


@pytest.mark.parametrize(("words", "is_yes"), [("oops, I meant 4 days", True), ("it is only 2 days", False)])
def test_a_bare_count_after_the_verdict_changes_it_only_as_a_correction(words, is_yes):
    dialogue = Dialogue()
    ask("opened lamp, came 16 days ago", dialogue)

    assert ask(words, dialogue).text.startswith("Yes") is is_yes


def test_an_answer_in_unknown_words_keeps_the_case_however_sure_triage_is_of_its_topic():
    dialogue = Dialogue()
    ask("lamp came 3 days ago", dialogue)
    ask("as it left your warehouse", dialogue)

    assert dialogue.say("Still sealed").text.startswith("Yes")


def test_a_loose_date_is_not_asked_again_while_another_answer_may_settle_the_case():
    assert ask("lamp, bought 20 days ago").state.pending.question == "opened"


@pytest.mark.parametrize(
    ("text", "topic"), [("so how can I apply?", "off_topic"), ("but why not", "bereavement_fare")]
)
def test_a_verdict_that_quoted_the_rule_is_not_followed_by_an_offer_to_check(text, topic):
    dialogue = Dialogue(load_pack("airline"))
    dialogue.say("I already booked it", "bereavement_fare")

    assert "answer above" in dialogue.say(text, topic).text


@pytest.mark.parametrize(
    ("words", "days"),
    [("после доставки прошло 8 дней", "8"), ("тоже восемь дней", "8"), ("доставка шла 8 дней", None)],
)
def test_a_span_counts_from_delivery_only_where_it_runs_up_to_now(words, days):
    assert ask(f"лампа вскрыта, {words}").state.pending.answers.get("days") == days


@pytest.mark.parametrize(
    ("words", "is_new"), [("the other one is opened", True), ("it's fine, I found other ones", False)]
)
def test_only_another_item_ends_a_settled_case(words, is_new):
    dialogue = Dialogue()
    ask("sealed lamp, came 20 days ago", dialogue)

    assert ask(words, dialogue).state.pending.has_verdict is not is_new


@pytest.mark.parametrize(
    "words", ["nobody dared to open it", "боюсь вскрывать", "послушайте", "or only if it is opened?"]
)
def test_what_has_not_happened_answers_nothing(words):
    assert ask(f"lamp came 20 days ago, {words}").state.pending.question == "opened"


def test_my_fault_is_no_fault_of_the_goods():
    assert ask("opened shaver, came 2 days ago, my fault really").state.pending.question == "faulty"
