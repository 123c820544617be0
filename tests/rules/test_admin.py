from datetime import UTC, datetime
from itertools import product

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from policies.models import Fact
from policies.schema import Emotion, Harm
from routing import live
from routing.rulebook.diff import diff
from routing.rulebook.draft import SECTIONS, read_draft, write_draft
from routing.rulebook.validation import problems
from tests.rules.support import both, edited, form_of, save, url_of


@pytest.fixture
def note(draft):
    """The page of a demo fact that nothing uses."""
    Fact.objects.create(key="NOTE", title="Note", text=both("Old."), is_demo=True)
    return url_of("facts", "NOTE")


@pytest.mark.parametrize("section", SECTIONS)
def test_saving_a_page_untouched_changes_nothing(admin_client, draft, section):
    book = edited(
        draft, {"holidays.may": {"title": "May", "first_day": "2030-05-01", "last_day": "2030-05-02"}}
    )
    write_draft(None, book)
    rules = getattr(book, section)
    fullest = max(rules, key=lambda key: len(str(rules[key]))) if isinstance(rules, dict) else ""
    assert admin_client.get(url_of(section)).status_code == 200
    assert save(admin_client, url_of(section, fullest)).status_code == 302
    assert read_draft() == book


def test_editing_a_demo_fact_makes_it_real(admin_client, note):
    save(admin_client, note, title="Renamed")
    assert read_draft().facts["NOTE"].is_demo
    save(admin_client, note, text_en="New.\r\nTwo lines.")
    fact = read_draft().facts["NOTE"]
    assert (fact.text, fact.is_demo) == ({"en": "New.\nTwo lines.", "ru": "Old."}, False)


def test_a_facts_dates_are_typed_in_the_business_time_zone(admin_client, note):
    save(admin_client, note, ends_at_0="2030-01-01", ends_at_1="03:00")
    assert read_draft().facts["NOTE"].ends_at == datetime(2030, 1, 1, tzinfo=UTC)
    assert form_of(admin_client.get(note))["ends_at_1"] == ["03:00:00"]


def test_the_second_of_two_editors_is_warned_and_keeps_their_text(admin_client, note):
    opened_earlier = form_of(admin_client.get(note))
    save(admin_client, note, text_en="Theirs.")
    warned = admin_client.post(note, opened_earlier | {"text_en": "Mine."})
    assert "Someone changed this while you were editing" in warned.text
    assert read_draft().facts["NOTE"].text["en"] == "Theirs."
    admin_client.post(note, form_of(warned))
    assert read_draft().facts["NOTE"].text["en"] == "Mine."


def test_a_new_language_gets_a_box_and_a_removed_one_keeps_its_texts(admin_client, note):
    save(admin_client, reverse("admin:policies_language_add"), key="de", title="Deutsch")
    save(admin_client, note, text_de="Alt.")
    admin_client.post(reverse("admin:policies_language_delete", args=["de"]), {"post": "yes"})
    save(admin_client, note, text_en="New.")
    book = read_draft()
    assert "de" not in book.languages
    assert book.facts["NOTE"].text == {"en": "New.", "ru": "Old.", "de": "Alt."}


@pytest.mark.parametrize(
    ("section", "changes", "says"),
    [
        ("routes", {"wording_en": "See {{NOPE}}"}, "no fact named NOPE"),
        ("routes", {"topic": "warranty", "emotion": "", "harm": ""}, "same topic, emotion and harm"),
        ("stop_topics", {"pattern": "(refund"}, "not a regular expression"),
        ("stop_topics", {"pattern": "refund|"}, "matches empty text"),
        ("teams", {"hours_sat": "9-6"}, "Saturday: give the hours by the 24-hour clock"),
        ("facts", {"text_en": "", "text_ru": " "}, "required"),
    ],
)
def test_a_mistake_is_refused_on_save(admin_client, draft, section, changes, says):
    response = save(admin_client, url_of(section, next(iter(getattr(draft, section)))), **changes)
    assert says in response.text
    assert read_draft() == draft


def test_a_rule_in_use_cannot_be_deleted(admin_client, note):
    save(admin_client, url_of("phrases", "greeting"), wording_ru="{{NOTE}}")
    delete = reverse("admin:policies_fact_delete", args=["NOTE"])
    refused = admin_client.post(delete, {"post": "yes"})
    assert "is in use" in refused.text
    assert url_of("phrases", "greeting") in refused.text
    save(admin_client, url_of("phrases", "greeting"), wording_ru="Привет!")
    admin_client.post(delete, {"post": "yes"})
    assert "NOTE" not in read_draft().facts


def test_a_condition_table_is_built_from_forms_alone(admin_client, draft):
    add_question = reverse("admin:routing_question_add")
    options = {"options-TOTAL_FORMS": 2}
    for number, (en, ru) in enumerate([("Yes", "Да"), ("No", "Нет")]):
        options |= {f"options-{number}-title_en": en, f"options-{number}-title_ru": ru}
    save(admin_client, add_question, title="Надевали", wording_en="Worn?", wording_ru="Носили?", **options)
    save(admin_client, add_question, title="Age", kind="days", wording_en="When?", wording_ru="Когда?")
    added = save(
        admin_client,
        reverse("admin:routing_conditiontable_add"),
        title="Hats",
        questions=["age", "", "nadevali"],
    )
    case = {
        "rows-TOTAL_FORMS": 1,
        "rows-0-wording_en": "Yes.",
        "rows-0-wording_ru": "Да.",
        "rows-0-when_nadevali": "no",
    }

    assert "smaller number first" in save(admin_client, added.url, **case, **{"rows-0-when_age": [9, 2]}).text
    save(admin_client, added.url, **case, **{"rows-0-when_age": ["", 14]})

    book = read_draft()
    assert book.condition_tables["hats"].questions == ("age", "nadevali")
    assert book.condition_tables["hats"].rows[0].when == {"age": "-14", "nadevali": "no"}
    assert not [problem for problem in problems(book) if problem.blocking]
    assert "No case covers" in admin_client.get(added.url).text


def test_the_first_listed_row_that_fits_is_the_one_that_wins(admin_client, draft):
    row = {"title": "Extra", "wording": both("x")}
    book = edited(
        draft,
        {
            "routes.by_emotion": {**row, "emotion": "irritated"},
            "routes.by_both": {**row, "topic": "warranty", "emotion": "irritated"},
            "routes.by_topic_and_harm": {**row, "topic": "warranty", "harm": "past"},
        },
    )
    write_draft(None, book)
    page = admin_client.get(
        url_of("routes"), {"try-topic": "warranty", "try-emotion": "irritated", "try-harm": "none"}
    )
    assert page.context["ranked"][0][1] == url_of("routes", "by_both")
    listed = list(page.context["cl"].result_list)
    for topic, emotion, harm in product([*book.topics, None], Emotion, Harm):
        fitting = (
            r.pk
            for r in listed
            if r.topic_id in (None, topic) and r.emotion in ("", emotion) and r.harm in ("", harm)
        )
        assert next(fitting, None) == book.route_for(topic, emotion, harm)


def test_search_finds_russian_text_in_any_case(admin_client, note):
    save(admin_client, note, text_ru="Ёлочные игрушки")
    found = admin_client.get(url_of("facts"), {"q": "ЕЛОЧНЫЕ"}).context["cl"].result_list
    assert [fact.pk for fact in found] == ["NOTE"]


def test_the_banner_appears_with_the_first_edit(admin_client, shop):
    assert "customers do not get yet" not in admin_client.get(url_of("facts")).text
    save(admin_client, url_of("limits"), max_discount_percent=5)
    assert "customers do not get yet" in admin_client.get(url_of("facts")).text


def test_a_viewer_reads_a_rule_and_can_do_nothing_else(client, django_user_model, note):
    viewer = django_user_model.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.add(*Permission.objects.filter(codename__in=["view_fact", "view_business"]))
    client.force_login(viewer)
    assert "Text · English" in client.get(note).text
    assert client.get(url_of("business")).status_code == 200
    assert client.post(note, {"title": "Mine"}).status_code == 403
    for page in ("add_answer", "transfer", "export", "replace"):
        assert client.get(reverse(f"admin:routing_{page}")).status_code == 403


def test_staff_pause_the_bot_and_close_a_topic(admin_client, shop):
    save(admin_client, reverse("admin:routing_switches_changelist"), paused="on")
    save(admin_client, reverse("admin:routing_closedtopic_add"), topic="warranty")
    assert (live.snapshot().paused, live.snapshot().closed_topics) == (True, {"warranty"})
    closed = reverse("admin:routing_closedtopic_changelist")
    [row] = admin_client.get(closed).context["cl"].result_list
    admin_client.post(closed, {"action": "reopen", "_selected_action": row.pk})
    assert not live.snapshot().closed_topics


def test_a_page_opened_earlier_does_not_undo_a_pause(admin_client):
    url = reverse("admin:routing_switches_changelist")
    opened_earlier = form_of(admin_client.get(url))
    live.set_paused(None, True)
    admin_client.post(url, opened_earlier | {"suggest_only": "on"})
    assert (live.switches().paused, live.switches().suggest_only) == (True, True)
    save(admin_client, url, paused=[])
    assert not live.switches().paused


@pytest.mark.parametrize(
    ("page", "typed", "key"),
    [
        ("policies_fact", {"title": "Упаковка", "text_en": "Free."}, "UPAKOVKA"),
        ("policies_team", {"title": "Склад"}, "sklad"),
        (
            "policies_holiday",
            {"title": "1 May", "first_day": "2030-05-01", "last_day": "2030-05-01"},
            "rule_1_may",
        ),
        ("policies_persona", {"title": "Cheerful", "description": "Upbeat."}, "cheerful"),
        ("routing_topic", {"title_en": "Warranty"}, "warranty_2"),
        ("routing_route", {"title": "Upset", "emotion": "irritated", "wording_en": "Sorry."}, "upset"),
        (
            "routing_stoptopic",
            {"title": "Press", "phrases": "journalist", "wording_en": "One moment."},
            "press",
        ),
    ],
)
def test_a_new_rule_needs_only_its_essentials(admin_client, draft, page, typed, key):
    save(admin_client, reverse(f"admin:{page}_add"), **typed)
    assert [(change.kind, change.rule.key) for change in diff(draft, read_draft())] == [("added", key)]
