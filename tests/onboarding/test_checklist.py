from dataclasses import replace

import pytest
from django.contrib.auth.models import Group
from django.urls import reverse

from conversations.alerts.models import Channel
from conversations.channels.web.widget.models import Website
from policies.audit import audit
from policies.models import Business, Fact, Team
from routing import store
from routing.packs import load_pack
from routing.rulebook.draft import read_draft, write_draft
from routing.rulebook.exchange import from_yaml, to_yaml
from routing.rulebook.validation import problems
from routing.tools.demo import has_demo_data
from supportbot.onboarding.demo import holds_demo
from tests.rules.support import edited, save

WARNING, LABEL = "still giving out demo data", "Demo facts are live"


def done(client):
    return {step.key for step, _ in client.get("/admin/").context["steps"] if step.is_done}


def remove_demo(client, **form):
    return client.post(reverse("admin:onboarding_remove_demo"), form, follow=True)


def test_a_fresh_install_has_nothing_done_and_every_link_opens(shop, admin_client):
    assert done(admin_client) == set()
    for step, _ in admin_client.get("/admin/").context["steps"]:
        for _, url in step.links:
            assert admin_client.get(url).status_code == 200


def test_steps_follow_the_install(shop, admin_client, admin_user):
    business = Business.load()
    business.name = "Example Dental"
    business.save()
    for fact in Fact.objects.filter(kind="contact"):
        fact.is_demo = False
        fact.save()
        audit(admin_user, fact, "Saved")
    for team in Team.objects.all():
        assert "hours" not in done(admin_client)
        audit(admin_user, team, "Saved")
    Channel.objects.create(name="Duty", url="json://example.com")
    Website.objects.create(origin="https://example.com")
    assert done(admin_client) == {"name", "contacts", "emergency", "hours", "duty_chat", "widget"}


def test_hiding_the_checklist_does_not_hide_the_demo_warning(shop, admin_client):
    page = admin_client.post(reverse("admin:onboarding_dismiss"), follow=True).text
    assert "Make the bot yours" not in page
    assert WARNING in page
    assert LABEL in admin_client.get(reverse("admin:policies_fact_changelist")).text


def test_once_the_demo_is_removed_nothing_invented_is_said(start_chat, admin_client):
    questions = {
        "What is your phone number?": "555-01",
        "How much does delivery cost?": "390",
        "Can I return unopened headphones that were delivered 5 days ago?": "30 days",
        "Do you have any promo codes?": "HELLO5",
    }

    def told():
        return {
            text for text, fact in questions.items() if fact in start_chat().say(text)["messages"][0]["text"]
        }

    assert told() == set(questions)
    page = remove_demo(admin_client).text
    assert told() == set()
    assert "112" in start_chat().say("The charger is on fire")["messages"][0]["text"]
    assert not has_demo_data()
    assert WARNING not in page
    assert LABEL not in page


def test_removal_keeps_own_edits_unpublished_and_the_draft_publishable(shop, admin_client):
    own = {"en": "Call 555-0123.", "ru": "Звоните 555-0123."}
    Fact.objects.filter(pk="SUPPORT_CONTACT").update(text=own, is_demo=False)
    remove_demo(admin_client)
    draft = read_draft()
    assert draft.facts["SUPPORT_CONTACT"].text == own
    assert not any(store.current().book.facts["SUPPORT_CONTACT"].text.values())
    assert not [problem for problem in problems(draft) if problem.blocking]
    assert "ADDRESS" in {problem.rule.key for problem in problems(draft)}
    assert from_yaml(to_yaml(draft).encode()) == draft


def test_starting_from_the_base_asks_before_the_draft_is_replaced(shop, admin_client):
    page = remove_demo(admin_client, pack="base")
    assert (store.current_book(), read_draft(), has_demo_data()) == (shop.book, shop.book, True)
    remove_demo(admin_client, shown=page.context["shown"])
    assert (holds_demo(store.current_book()), has_demo_data()) == (False, False)
    assert "delivery_info" not in read_draft().topics


def test_a_demo_phone_in_an_edited_fact_goes_and_edited_rules_are_named(shop, admin_client):
    text = "Hi. " + shop.book.facts["SUPPORT_CONTACT"].text["en"]
    edits = {"facts.SUPPORT_CONTACT.text.en": text, "facts.SUPPORT_CONTACT.is_demo": False}
    book = edited(shop.book, edits | {"condition_tables.returns.title": "Our returns"})
    write_draft(None, book)
    store.freeze(None, replace(shop, book=book), "One word.")
    page = remove_demo(admin_client).text
    assert not any(store.current_book().facts["SUPPORT_CONTACT"].text.values())
    assert read_draft().facts["SUPPORT_CONTACT"].text["en"] == text
    assert ("The demo data is gone" in page, "Our returns" in page) == (False, True)


@pytest.mark.parametrize("role", ["Operator", "Rule editor"])
def test_only_a_publisher_removes_the_demo(role, shop, client, django_user_model):
    user = django_user_model.objects.create_user("someone", is_staff=True)
    user.groups.add(Group.objects.get(name=role))
    client.force_login(user)
    assert remove_demo(client).status_code == 403
    assert holds_demo(store.current_book())


def test_on_the_base_alone_contacts_become_an_answer_and_more_are_asked_for(shop, admin_client):
    write_draft(None, load_pack("base"))
    steps = {step.key: step for step, _ in admin_client.get("/admin/").context["steps"]}
    save(admin_client, steps["contacts"].links[0][1], answer_en="Call 555-0123.", answer_ru="555-0123.")
    assert done(admin_client) & {"contacts", "facts"} == {"contacts"}
    assert "phone number" in read_draft().topics["contacts_and_opening_hours"].examples
    assert all(admin_client.get(url).status_code == 200 for _, url in steps["facts"].links)
