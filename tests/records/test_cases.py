from datetime import date, timedelta

import pytest
from django.utils import timezone

from language.days_ahead import days_ahead, deadline_in, lead_time
from language.formats import format_day
from policies.catalogue.models import Connector
from routing.rulebook.schema import Question
from supportbot.operations.health import examine
from supportbot.operations.readings import take_readings
from tests.gate.dialogue import Dialogue, edited, shop_book

SATURDAY = date(2027, 1, 2)


def in_days(count):
    return format_day(timezone.localdate() + timedelta(count), "en")


def test_each_of_several_things_gets_its_own_verdict(talk):
    reply = talk("Can I return these? An opened speaker, 9 days, and a broken blender, 3 months").reply
    speaker, blender = reply.split("Blender:")
    assert "Speaker: Yes" in speaker
    assert blender.startswith(" No")
    assert "12-month warranty" in blender


def test_a_question_on_one_of_several_things_names_it(talk):
    story = "I want to return a sealed kettle that came 3 days ago, and a shaver that came 5 days ago"
    assert talk(story).reply.endswith("Shaver: Has it been opened or used?")
    reply = talk(story, "Still sealed").reply
    assert "Shaver: Yes" in reply
    assert "Kettle" not in reply


def test_things_told_of_together_keep_their_earlier_answers(talk):
    begun = ("Can I return my lamp and my shaver from last month's sale?", "4 days ago")
    reply = talk(*begun, "the lamp is opened, the shaver is sealed").reply
    assert "Lamp: Yes" in reply
    assert reply.count("Shaver:") == 1


def test_a_verdict_takes_the_category_of_the_item_named(talk):
    asked = "Can I return the {} from order 10008? It's opened and works fine. fedor@example.com"
    assert "Yes" in talk(asked.format("lamp")).reply
    assert "only if they're faulty" in talk(asked.format("shaver")).reply


def test_a_cancelled_order_gets_no_yes(talk):
    reply = talk("Can I return order 10007? Unopened, came 2 days ago. elena@example.com").reply
    assert "cancelled" in reply
    assert "Yes" not in reply


def test_a_fault_after_the_warranty_is_not_sent_for_repair(talk):
    assert (
        "warranty has run out" in talk("My kettle is faulty, I got it two years ago. Can I return it?").reply
    )


def test_asking_whether_a_refund_is_possible_is_a_case(talk):
    effects = talk("Can I get a refund for a humidifier? Unopened, it arrived 4 days ago")
    assert effects.reply.startswith("Yes")
    assert not effects.ticket
    assert not effects.handoff


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("3 января", 1),
        ("on Tuesday", 3),
        ("tomorrow", 1),
        ("через неделю", 7),
        ("12", 12),
        ("30 December", None),
    ],
)
def test_days_ahead(text, days):
    assert days_ahead(text, SATURDAY, was_asked=True) == days


@pytest.mark.parametrize(("looks_ahead", "answers"), [(True, {"days": "2"}), (False, {})])
def test_a_date_to_come_is_never_read_as_last_years(looks_ahead, answers):
    asked = Question(title="Visit", kind="days", wording={"en": "When?"}, looks_ahead=looks_ahead)
    dialogue = Dialogue(edited(shop_book(), "questions", "days", **dict(asked)))
    dialogue.say("can I return my order?", "return_policy")
    dialogue.say("Check my case")
    assert dialogue.say("15 March").state.pending.answers == answers


@pytest.mark.parametrize(("days", "opening"), [(0, "No,"), (4, "It may not"), (9, "Yes,")])
def test_by_a_day_is_answered_from_the_range_on_file(talk, days, opening):
    assert talk(f"If I order now, will it arrive by {in_days(days)}?").reply.startswith(opening)


@pytest.mark.parametrize(("days", "opening"), [(1, "It may not"), (5, "Yes,")])
def test_by_a_day_is_answered_from_the_orders_own_date(talk, days, opening):
    asked = f"will it come by {in_days(days)}?"
    assert talk("where is order 10001, anna@example.com", asked).reply.startswith(opening)


def test_working_days_skip_the_weekend_and_before_means_the_day_before():
    assert lead_time("2–6 working days", SATURDAY) == (date(2027, 1, 5), date(2027, 1, 11))
    assert deadline_in("before Friday?", SATURDAY) == date(2027, 1, 7)


def test_a_sold_out_size_is_said_to_be_sold_out(talk):
    asked, others = talk("Do you have the linen apron in size L?").reply.split("These are in stock")
    assert "(L)" in asked
    assert "out of stock" in asked
    assert "S / M / XL" in others


def test_variants_are_one_product_and_can_be_asked_about_next(talk):
    assert talk("do you sell aprons?").reply.count("apron:") == 1
    assert "(XL)" in talk("do you sell aprons?", "and in XL?").reply


@pytest.mark.parametrize("text", ["do you have 4471?", "4471", "how much is 8800123"])
def test_an_all_digit_sku_is_found(talk, import_file, text):
    import_file("products", "sku,name,price\n4471,Oak stool,900\n8800123,Oak stool,900")
    assert "Oak stool" in talk(text).reply


def test_advice_goes_by_category_and_budget(talk):
    gifts = talk("I'm looking for a gift for my sister, under 4000").state.goods.listed
    assert len({sku[:2] for sku in gifts}) == 3
    kitchen = talk("do you have something for the kitchen under 3000?").state.goods.skus
    assert kitchen
    assert all(sku.startswith(("TV-", "HM-K")) for sku in kitchen)


def test_a_photo_sent_before_the_request_counts():
    dialogue = Dialogue(has_photo=True)
    dialogue.say("")
    dialogue.live["has_photo"] = False
    assert dialogue.say("it arrived cracked", "item_problem").state.pending.answers == {"photo": "📷"}


def test_a_tickets_text_is_the_request(talk):
    assert talk("My order is late", "it's 10003 and boris@example.com").ticket.request == "My order is late"


def test_a_guest_asks_after_a_ticket_with_the_same_proof(start_chat, demo_data):
    first = start_chat()
    first.say("where is order 10003, boris@example.com")
    number = first.conversation.tickets.get().number

    def reply(ticket, contact):
        chat = start_chat()
        chat.say(f"Any news on request {ticket}?")
        return chat.say(contact)["messages"][-1]["text"]

    assert "still with our team" in reply(number, "boris@example.com")
    assert reply(number, "eve@example.com") == reply(number + 999, "boris@example.com")


def test_a_dead_source_spoils_only_the_answers_that_need_it(talk, shop_api):
    shop_api.status = 500
    Connector.objects.create(kind="products", is_active=True, url=shop_api.url + "/p?q={query}")
    assert not talk("Can I return a thing that I don't like?").handoff
    assert talk("how much is the Aurio Wave speaker?").handoff.reason == "lookup_failed"
    assert "source_products" in [finding.key for finding in examine(take_readings())]
    shop_api.status, shop_api.answer = 200, []
    talk("how much is the Aurio Wave speaker?")
    assert "source_products" not in [finding.key for finding in examine(take_readings())]
