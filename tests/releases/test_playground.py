import pytest

from conversations.models import Conversation
from policies.catalogue.models import Order
from tests.releases.support import NEW_POLICY, RETURN_QUESTION, add_scenario, edit_policy, finish_latest, url

pytestmark = pytest.mark.usefixtures("few_scenarios")

WHERE = "Where has my order got to?"


def say(client, **fields):
    page = client.post(url("release_playground"), fields)
    return page, [side["exchange"] for side in page.context["turns"][-1]]


def test_the_draft_answers_beside_the_published_rules_and_choices_carry_on(admin_client):
    edit_policy()
    page, (draft, published) = say(admin_client, text=RETURN_QUESTION)
    assert NEW_POLICY in draft.reply
    assert NEW_POLICY not in published.reply
    page, (draft, _published) = say(admin_client, choice=draft.choices[0], chat=page.context["chat"])
    assert (len(page.context["turns"]), draft.topics) == (2, ("return_policy",))
    assert not Conversation.objects.exists()


def test_real_orders_are_shown_only_to_staff_who_may_view_them(staff):
    Order.objects.create(number="Z-90817", customer_id="c-7", stage="shipped")
    add_scenario({"say": WHERE}, customer={"sub": "c-7"})
    staff("add_run").post(url("run_start"), {"kind": "regression"})
    results = url("run_change", finish_latest().pk)
    for rights, is_shown in ((["view_order"], True), ([], False)):
        client = staff("view_release", "view_run", *rights)
        assert ("90817" in say(client, text=WHERE, sub="c-7")[0].text) is is_shown
        assert ("90817" in client.get(results).text) is is_shown
