"""One more question about the order, the fact or the product that was just given."""

from datetime import date

import pytest

from routing.tools.types import Found
from tests.gate.dialogue import Dialogue, edited, guess, order, product, shop_book


def told_of(found):
    dialogue = Dialogue()
    dialogue.say("order 7001 kim@example.com", "order_status", found=found)
    return dialogue


@pytest.mark.parametrize(("tracking", "says"), [("TR-9", "tracking number TR-9"), ("", "no tracking number")])
@pytest.mark.parametrize("due", [12, 15])
def test_the_tracking_number_can_be_asked_for_again(tracking, says, due):
    found = order(tracking=tracking, promised_on=date(2030, 3, due))

    assert says in told_of(found).say("how do I track it?", "order_status", found=found).text


def test_why_an_order_was_cancelled_is_a_question_for_staff():
    found = order(stage="cancelled")

    assert guess(told_of(found), "why?", "off_topic", found=found).ticket


def test_anger_at_a_late_order_is_served_and_offers_a_person():
    found = order(promised_on=date(2030, 3, 1))
    dialogue = told_of(found)

    insult = dialogue.say("clowns", "provocation", found=found)
    grumbles = [dialogue.say(f"day {n}!", "order_status", found=found, emotion="irritated") for n in range(3)]

    assert "request 41" in insult.text
    assert "provocation" in insult.kinds
    assert (grumbles[-1].handoff, grumbles[-1].choices) == (None, ("Talk to a person",))


def test_two_facts_of_one_topic_are_both_given():
    reply = Dialogue().say("cost? and abroad?", "delivery_info", asked=("DELIVERY_COST", "DELIVERY_ABROAD"))

    assert "₽390" in reply.text
    assert "abroad" in reply.text


def test_a_short_question_that_names_no_fact_does_not_get_the_general_answer():
    dialogue = Dialogue()
    dialogue.say("can I pay monthly?", "payment_methods", asked=("PAYMENT_INSTALMENTS",))

    assert "all I have" in dialogue.say("do I need a passport?", "payment_methods").text


def test_a_promotion_asked_about_again_is_given_in_other_words():
    dialogue = Dialogue()
    dialogue.say("any offers?", "promotions")

    assert "first order only" in dialogue.say("for every order?", "promotions").text


def test_a_plain_question_gets_no_apology_and_a_sigh_no_rebuff():
    dialogue = Dialogue()

    assert (
        "sorry" not in dialogue.say("so how long is the warranty then", "warranty", emotion="irritated").text
    )
    assert guess(dialogue, "ah well, ok", "provocation").kinds == []


def test_a_question_about_an_attribute_stays_on_the_product_shown():
    dialogue, shown = Dialogue(), {"attributes": {"Range": "40 m", "Weight": "1 kg"}}
    dialogue.say("the car?", "product_question", found=Found(products=(product("Car", 900, **shown),)))
    asked = Found(
        products=(product("Car", 900, asked_attributes=("Range", "Weight"), **shown),), from_fallback=True
    )

    reply = guess(
        dialogue,
        "how far does the signal reach in a park, and is the thing heavy",
        "contacts_hours",
        found=asked,
    )

    assert reply.text == "Car — range: 40 m; weight: 1 kg."


def test_which_is_about_the_whole_list_again():
    dialogue, both = Dialogue(), (product("Ao", 900), product("Bo", 990))
    dialogue.say("kettles?", "product_question", found=Found(products=both))
    dialogue.say("the second one", "product_question", found=Found(products=both[1:], from_fallback=True))

    assert dialogue.say("which is lighter?", "product_question").lookups[0].fallback_skus == ("ao", "bo")


def test_a_product_that_lacks_a_feature_points_to_one_that_has_it():
    def kettle(name, timer):
        return product(name, 900, attributes={"Timer": timer}, asked_attributes=("Timer",))

    found = Found(products=(kettle("Ao", "none"),), instead=(kettle("Bo", "yes"),))

    reply = Dialogue().say("has ao a timer?", "product_question", found=found)

    assert reply.text.endswith("Bo — ₽900, in stock\nTimer: yes")
    assert reply.state.goods.skus == ("bo", "ao")


@pytest.mark.parametrize(
    ("text", "is_for_manager"), [("wholesale, 80 pieces?", True), ("is it wholesale?", False)]
)
def test_a_wholesale_order_goes_to_a_manager_whatever_it_costs(text, is_for_manager):
    assert bool(Dialogue().say(text, "concession").handoff) is is_for_manager


def test_another_number_after_a_status_is_another_order():
    reply = told_of(order()).say("and 70020?", "order_status")

    assert reply.lookups[0].number == "70020"


def test_the_price_asked_beside_another_question_is_the_shown_products():
    dialogue, found = Dialogue(), Found(products=(product("Ao", 900),), from_fallback=True)
    dialogue.say("tell me about ao", "product_question", found=found)

    reply = dialogue.say("how much is it and do you ship abroad?", "delivery_info", found=found)

    assert reply.topics == ("product_question", "delivery_info")


@pytest.mark.parametrize(("asked", "says"), [((), "Anyone who knows"), (("Weight",), "1 kg")])
def test_a_guess_at_the_ordered_goods_holds_only_if_an_attribute_is_asked(asked, says):
    lamp = product("Lamp", 900, attributes={"Weight": "1 kg"}, asked_attributes=asked)
    found = order(items=("Lamp",)).model_copy(update={"products": (lamp,), "from_fallback": True})
    text = "could my brother manage it on his own, as I am away that day?"

    reply = guess(
        told_of(found), text, "product_question", asked_of_last=("DELIVERY_RECEIVING",), found=found
    )

    assert says in reply.text


def test_a_question_that_no_fact_fits_gets_the_general_terms_as_no_more_than_that():
    reply = Dialogue().say("does the driver carry change?", "delivery_info")

    assert (reply.text.startswith("I may have no exact answer"), reply.choices) == (
        True,
        ("Talk to a person",),
    )


def test_general_terms_that_have_been_heard_are_not_announced_again():
    dialogue = Dialogue(edited(shop_book(), "facts", "PAYMENT_METHODS", text={"en": "By card."}))
    dialogue.say("how can I pay?", "payment_methods", asked=("PAYMENT_METHODS",))
    dialogue.say("when are you open?", "contacts_hours")

    assert "general terms" not in dialogue.say("could one pay in goats?", "payment_methods").text


def test_a_fact_asked_before_the_orders_proof_is_told_after_it():
    dialogue = Dialogue()
    dialogue.say("why was my order cancelled?", "order_status", asked=("WHY_CANCELLED",))

    reply = dialogue.say("7001 kim@example.com", found=order(stage="cancelled"))

    assert "WHY_CANCELLED" in [rule.key for rule in reply.rules]


def test_a_question_left_to_an_open_ticket_is_not_passed_off_as_answered():
    dialogue, late = Dialogue(), order(promised_on=date(2030, 3, 1))
    dialogue.say("where is 7001, kim@example.com", "order_status", found=late)

    reply = dialogue.say("who is the carrier?", "order_status", found=late)

    assert (reply.text.startswith("I don't have an answer"), "new date" in reply.text) == (True, False)
