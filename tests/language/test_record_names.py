from policies.records.models import RecordKind
from routing import store
from routing.packs import load_pack
from routing.packs.orders import record_names
from routing.rulebook.draft import read_draft


def test_triage_finds_a_number_by_the_word_that_staff_gave_its_kind(shop):
    rules, text = store.current(), "something is wrong with invoice 4417"
    assert rules.engine.triage(rules.book, text).mentions.order_number == ""

    RecordKind.objects.create(key="invoice", title="Invoices", phrases="invoice")

    assert rules.engine.triage(read_draft(), text).mentions.order_number == "4417"


def test_orders_have_the_shop_packs_names_until_staff_give_their_own():
    book = load_pack("shop")
    renamed = book.record_kinds["order"].model_copy(update={"phrases": "pedido"})

    assert "заказ" in record_names(load_pack("base"))
    assert record_names(book.model_copy(update={"record_kinds": {"order": renamed}})) == ("pedido",)
