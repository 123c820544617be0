import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from policies.models.base import validate_key
from policies.models.speech import validate_slot_name
from routing import live, store
from routing.packs import load_pack
from routing.pipeline import respond
from routing.rulebook.draft import read_draft
from routing.rulebook.keys import key_from
from routing.rulebook.validation import problems
from routing.state import DialogueState
from tests.rules.support import edited, form_of, save, url_of

ANSWER = {
    "title_en": "Parking",
    "title_ru": "Парковка",
    "examples": "where can I park\r\nis there a car park\r\nгде припарковаться",
    "answer_en": "Park in the yard.",
    "answer_ru": "Парковка во дворе.",
}


def test_one_page_adds_a_publishable_answer(admin_client, draft):
    save(admin_client, reverse("admin:routing_add_answer"), **ANSWER, wording_en="Sure! {{ANSWER}}")
    book = read_draft()
    assert book.facts["PARKING"].text == {"en": "Park in the yard.", "ru": "Парковка во дворе."}
    assert book.routes["parking"].wording == {"en": "Sure! {{PARKING}}", "ru": "{{PARKING}}"}
    assert book.topics[book.routes["parking"].topic].examples.count("\n") == 2
    assert problems(book) == problems(draft)


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"answer_ru": ""}, "Add the text in Русский"),
        ({"examples": "parking\nparking\nparking"}, "at least 3 different"),
        ({"wording_en": "Sure!"}, "where the answer should go"),
        ({"title_en": "x" * 201}, "at most 200"),
    ],
)
def test_an_unfinished_answer_is_handed_back(admin_client, draft, changes, says):
    response = save(admin_client, reverse("admin:routing_add_answer"), **ANSWER | changes)
    assert says in response.text
    assert form_of(response)["answer_en"] == [ANSWER["answer_en"]]
    assert read_draft() == draft


def test_keys_read_well_and_never_collide():
    assert key_from("Подарочная упаковка!", ()) == "podarochnaya_upakovka"
    assert key_from("Gift wrap", {"gift_wrap", "gift_wrap_2"}) == "gift_wrap_3"


@given(st.text(max_size=200))
def test_any_title_gives_a_valid_key_and_slot_name(title):
    key = key_from(title, ())
    validate_key(key)
    validate_slot_name(key.upper())
    assert len(key) <= 32


def test_an_import_is_previewed_before_it_replaces_the_draft(admin_client, draft):
    exported = admin_client.get(reverse("admin:routing_export")).text
    file = SimpleUploadedFile("rules.yaml", exported.replace(draft.business.name, "Corner shop").encode())
    preview = admin_client.post(reverse("admin:routing_transfer"), {"file": file}, follow=True)
    assert "<ins>Corner shop</ins>" in preview.text
    assert read_draft() == draft
    admin_client.post(reverse("admin:routing_replace"), form_of(preview))
    assert read_draft() == edited(draft, {"business.name": "Corner shop"})


def test_a_bad_upload_says_where_it_is_wrong(admin_client, draft):
    file = SimpleUploadedFile("rules.yaml", b"format: 1\nteams: {a: {}}")
    assert "teams › a › title" in admin_client.post(reverse("admin:routing_transfer"), {"file": file}).text


def test_a_pack_replaces_only_the_draft_that_was_previewed(admin_client, shop):
    preview = admin_client.post(reverse("admin:routing_transfer"), {"pack": "base"}, follow=True)
    save(admin_client, url_of("limits"), max_discount_percent=5)
    again = admin_client.post(reverse("admin:routing_replace"), form_of(preview))
    assert read_draft().limits.max_discount_percent == 5
    admin_client.post(reverse("admin:routing_replace"), form_of(again))
    assert (read_draft(), store.current().book) == (load_pack("base"), shop.book)


def test_an_added_answer_is_given_to_a_question_worded_anew(admin_client, shop):
    answer = {
        "title_en": "Dogs",
        "title_ru": "Собаки",
        "examples": "can I bring my dog\nare pets allowed in the showroom\nможно ли прийти с собакой",
        "answer_en": "Dogs are welcome.",
        "answer_ru": "С собакой можно.",
    }
    save(admin_client, reverse("admin:routing_add_answer"), **answer)
    effects = respond(store.draft_rules(), "Are dogs allowed inside?", DialogueState(), live.snapshot())
    assert "Dogs are welcome." in effects.reply


def test_a_policy_points_to_the_table_that_must_change_with_it(shop, admin_client):
    table = "/admin/routing/conditiontable/returns/change/"

    assert table in admin_client.get("/admin/policies/fact/RETURN_POLICY/change/").text
    assert table not in admin_client.get("/admin/policies/fact/DELIVERY_COST/change/").text
