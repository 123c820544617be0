import pytest
from django.contrib.auth.models import Group
from django.urls import reverse

from policies.models import Team
from routing import live, store
from routing.pipeline import respond
from routing.rulebook.draft import read_draft
from routing.rulebook.validation import problems
from routing.state import DialogueState
from tests.rules.support import form_of, save, url_of
from tests.rules.test_pages import ANSWER

ADD = "/admin/routing/route/add_answer/"
ELSEWHERE = "A colleague opened this page"


@pytest.fixture
def editor(client, django_user_model):
    user = django_user_model.objects.create_user("editor", is_staff=True)
    user.groups.add(Group.objects.get(name="Rule editor"))
    client.force_login(user)
    return client


def delete_url(topic):
    return reverse("admin:routing_topic_delete", args=[topic])


def test_an_answer_can_end_with_a_person_or_a_ticket(admin_client, shop):
    for then in ("", "person", "ticket"):
        save(admin_client, ADD, **ANSWER, then=then)
        effects = respond(store.draft_rules(), "where can I park", DialogueState(), live.snapshot())
        assert "Park in the yard." in effects.reply
        assert (bool(effects.handoff), bool(effects.ticket)) == (then == "person", then == "ticket")
        admin_client.post(delete_url("parking"), {"post": "yes"})


def test_an_answer_leaves_room_for_a_closer_article(admin_client, draft):
    save(admin_client, ADD, **ANSWER)
    assert read_draft().routes["parking"].tools == ("search_articles",)


def test_the_same_answer_is_not_added_twice(admin_client, draft):
    save(admin_client, ADD, **ANSWER)
    assert "There is already a topic" in save(admin_client, ADD, **ANSWER | {"title_en": "PARKING"}).text
    assert len(read_draft().topics) == len(draft.topics) + 1


def test_deleting_a_topic_takes_its_whole_answer(admin_client, draft):
    save(admin_client, ADD, **ANSWER)
    assert "Fact “Parking”" in admin_client.get(delete_url("parking")).text
    admin_client.post(delete_url("parking"), {"post": "yes"})
    assert read_draft() == draft


def test_a_shop_topic_goes_with_only_the_facts_that_nothing_else_uses(admin_client, draft):
    admin_client.post(delete_url("contacts_hours"), {"post": "yes"})
    book = read_draft()
    assert "contacts_hours" not in book.topics
    assert "OPENING_HOURS" not in book.facts
    assert not [problem for problem in problems(book) if problem.blocking]


@pytest.mark.parametrize("topic", ["concession", "refund_demand"])
def test_a_topic_that_a_limiter_needs_is_not_deleted_whole(admin_client, draft, topic):
    assert "cannot be deleted yet" in admin_client.post(delete_url(topic), {"post": "yes"}).text
    assert read_draft() == draft


def test_a_second_editor_is_warned_on_opening(admin_client, editor, draft):
    page = url_of("facts", "ADDRESS")
    assert ELSEWHERE not in admin_client.get(page).text + admin_client.get(page).text
    assert ELSEWHERE in editor.get(page).text
    assert ELSEWHERE not in editor.get(url_of("facts", "OPENING_HOURS")).text


def test_only_a_publisher_loads_a_pack_since_its_demo_goes_live_at_once(editor, draft):
    page = reverse("admin:routing_transfer")
    assert "Start over" not in editor.get(page).text
    assert editor.post(page, {"pack": "shop"}).status_code == 403


def test_a_topic_can_be_closed_before_anything_is_published(admin_client, draft):
    save(admin_client, reverse("admin:routing_closedtopic_add"), topic="warranty")
    assert live.snapshot().closed_topics == {"warranty"}


def test_hours_are_typed_by_weekday_and_cleared_for_round_the_clock(admin_client, draft):
    page = url_of("teams", "support")
    save(admin_client, page, hours_thu="8:30-18", hours_fri="8.30 - 18", hours_sat="10-14")
    assert form_of(admin_client.get(page))["hours_sat"] == ["10:00-14:00"]
    listed = admin_client.get(reverse("admin:policies_team_changelist")).text
    assert "Thu–Fri 08:30–18:00; Sat 10:00–14:00" in listed
    save(admin_client, page, hours_thu="", hours_fri="", hours_sat="")
    assert Team.objects.get(pk="support").hours == {}


def test_an_empty_list_speaks_of_filters_only_when_one_is_set(admin_client, draft):
    page = reverse("admin:conversations_ticket_changelist")
    assert "Nothing here yet" in admin_client.get(page).text
    assert "Nothing matches" in admin_client.get(page, {"q": "7"}).text


def test_a_whole_list_does_not_offer_to_show_all(admin_client, draft):
    page = reverse("admin:conversations_ticket_changelist")
    assert "Show all" not in admin_client.get(page).text
    assert "Show all" in admin_client.get(page, {"q": "7"}).text


def test_an_answers_questions_and_its_text_lead_to_each_other(admin_client, draft):
    save(admin_client, ADD, **ANSWER)
    topic, fact = url_of("topics", "parking"), url_of("facts", "PARKING")
    assert f'href="{fact}"' in admin_client.get(topic).text
    assert f'href="{topic}"' in admin_client.get(fact).text
