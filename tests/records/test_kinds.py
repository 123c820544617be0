import pytest

from policies.catalogue.actions import issue_key
from policies.catalogue.models import ApiKey, Connector, Order, Record
from policies.records.models import RecordField, RecordKind
from policies.tables.problems import TableError
from routing import store
from routing.install import install_pack, start_from_pack
from routing.packs import load_pack
from routing.rulebook.draft import read_draft
from routing.rulebook.exchange import from_yaml, to_yaml
from routing.rulebook.validation import problems
from tests.fixtures.content import Talk


@pytest.fixture
def airline(db):
    start_from_pack(None, "airline", load_pack("airline"))


def test_the_airline_finds_a_booking_and_says_only_what_it_may(db):
    install_pack(None, "airline")
    talk = Talk(store.current())
    assert "booking reference" in talk.say("Could you find my booking?").reply
    reply = talk.say("k7qx2m, anna@example.com").reply
    assert "Booking K7QX2M: confirmed" in reply
    assert "Flight: VL 214" in reply

    RecordField.objects.filter(key="fare").update(is_said=False)
    RecordKind.objects.update(proofs=["phone"])
    rules = store.Rules(None, read_draft(), store.current().engine)
    assert "VL 214" not in Talk(rules).say("K7QX2M anna@example.com").reply
    reply = Talk(rules).say("K7QX2M +49 30 23125 101").reply
    assert "VL 214" in reply
    assert "Standard" not in reply


@pytest.mark.parametrize("name", ["base", "airline", "dealer", "staff"])
def test_a_business_with_no_orders_has_no_order_phrases(name):
    phrases = load_pack(name).phrases
    assert [key for key in phrases if key.startswith("order_") or "ORDER" in phrases[key].wording["en"]] == []


def test_any_business_can_add_orders(airline, admin_client):
    admin_client.post("/admin/records/recordkind/orders/")
    book = read_draft()
    assert list(book.record_kinds) == ["booking", "order"]
    assert "order_late" in book.phrases
    assert not [problem for problem in problems(book) if problem.blocking]
    assert from_yaml(to_yaml(book).encode()) == book


def test_records_come_from_a_file_by_their_fields_titles(airline, import_file):
    import_file(
        "records", "reference,status,email,Flight,Date\nZZ11YY,Ticketed,a@example.com,VL 1,14.03.2031"
    )
    import_file("orders", "number,status\nZZ11YY,shipped")
    booking = Record.objects.get(number="ZZ11YY", kind="booking")
    assert (booking.stage, booking.details) == ("confirmed", {"flight": "VL 1", "departs_on": "2031-03-14"})
    assert Order.objects.get().stage == "shipped"
    with pytest.raises(TableError, match="shipped"):
        import_file("records", "number,status\nZZ11YY,shipped")


def test_records_come_from_the_bulk_api(airline, client):
    headers = {"Authorization": f"Bearer {issue_key(ApiKey(title='Reservations'))}"}

    def post(**details):
        record = {"number": "ZZ11YY", "stage": "flown", "details": details}
        return client.post("/api/v1/records/", [record], content_type="application/json", headers=headers)

    assert post(flight="VL 1").json()["created"] == 1
    assert post(fare="Flex").json()["updated"] == 1
    assert Record.objects.get(number="ZZ11YY").details == {"flight": "VL 1", "fare": "Flex"}
    assert post(meal="fish").status_code == post(departs_on="soon").status_code == 400


def test_records_come_from_the_businesss_own_api(airline, shop_api, admin_client):
    shop_api.answer = {"number": "ZZ11YY", "stage": "booked", "email": "a@example.com", "leg": {"no": "VL 7"}}
    form = {"kind": "booking", "url": shop_api.url + "/b/{number}", "field_mapping": "flight = leg.no"}
    admin_client.post(
        "/admin/catalogue/connector/add/", form | {"timeout_seconds": 10, "secret_header": "Key"}
    )
    page = admin_client.post(
        f"/admin/catalogue/connector/{Connector.objects.get().pk}/test/", {"value": "ZZ11YY"}
    )
    assert "VL 7" in page.text


def test_staff_type_a_record_in(airline, admin_client):
    form = {"number": "ZZ11YY", "kind_and_stage": "booking flown", "typed_details": "departs_on: soon"}
    assert admin_client.post("/admin/catalogue/record/add/", form).status_code == 200
    admin_client.post("/admin/catalogue/record/add/", form | {"typed_details": "flight: VL 9"})
    assert Record.objects.get(number="ZZ11YY", kind="booking").details == {"flight": "VL 9"}
