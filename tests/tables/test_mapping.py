"""Files in a layout of their own, the preview, and removal."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from policies.catalogue.models import Order, Product
from policies.tables import jobs
from policies.tables.models import Import

OWN_LAYOUT = "Weekly report\nRef,Progress,Buyer email\n{},shipped by courier,a@example.com\n9,not shipped,"


def upload(client, model, content, **fields):
    file = SimpleUploadedFile("file.csv", content.encode() if isinstance(content, str) else content)
    return step(client, client.post(f"/admin/catalogue/{model}/import/", {"file": file, **fields}).url)


def step(client, url, **posted):
    if posted:
        client.post(url, posted)
    jobs.advance_import(Import.objects.latest("pk").pk)
    return client.get(url)


def answer(client, page, **changes):
    shown = {field.name: field.initial for field in page.context["form"]}
    return step(client, page.request["PATH_INFO"], check="", **shown | changes)


def confirm(client, page):
    return step(client, page.request["PATH_INFO"], confirm="")


def test_columns_and_statuses_are_guessed_asked_and_then_remembered(admin_client):
    page = upload(admin_client, "order", OWN_LAYOUT.format(1))
    assert page.context["form"]["column_email"].initial == "Buyer email"
    page = answer(admin_client, page, column_number="Ref", column_stage="Progress")
    assert [page.context["form"][name].initial for name in ("value_0", "value_1")] == ["shipped", ""]
    confirm(admin_client, answer(admin_client, page, value_1="processing"))

    confirm(admin_client, upload(admin_client, "order", OWN_LAYOUT.format(2)))

    assert list(Order.objects.order_by("number").values_list("number", "stage", "email")) == [
        ("1", "shipped", "a@example.com"),
        ("2", "shipped", "a@example.com"),
        ("9", "processing", ""),
    ]


def test_the_command_takes_a_mapping_and_remembers_it(db, tmp_path):
    (file := tmp_path / "orders.csv").write_text(OWN_LAYOUT.format(1))
    columns = ["--column", "number=Ref", "--column", "stage=Progress"]
    with pytest.raises(CommandError, match="“not shipped” is not a stage"):
        call_command("import_table", "orders", file, *columns)
    values = ["--value", "shipped=Shipped by courier", "--value", "processing=not shipped"]
    call_command("import_table", "orders", file, *columns, *values)
    file.write_text(OWN_LAYOUT.format(2))
    call_command("import_table", "orders", file)
    assert Order.objects.get(number="2").stage == "shipped"


def test_the_admin_asks_for_an_encoding_that_is_in_doubt(admin_client):
    page = upload(admin_client, "product", "sku,name,price\nA,Menu à la carte,5".encode("cp1252"))
    confirm(admin_client, answer(admin_client, page, encoding="cp1252"))
    assert str(Product.objects.get()) == "Menu à la carte"


def test_the_preview_shows_each_field_that_changes_however_far_down(admin_client, import_file):
    rows = "sku,name,price,link\n" + "".join(f"{number},Cup,5,\n" for number in range(30))
    import_file("products", rows + "Z,Jug,5,")
    page = upload(admin_client, "product", rows + "Z,Jug,6.5,https://example.com/jug")
    assert page.context["job"].report["changes"]["rows"] == [
        ["Price", 1, "Jug", "5.00", "6.5"],
        ["Link", 1, "Jug", "", "https://example.com/jug"],
    ]


def test_removal_takes_what_the_preview_showed_and_nothing_that_came_later(admin_client, import_file):
    import_file("orders", "number,status\n1,ready\n2,ready")
    page = upload(admin_client, "order", "number,status\n1,ready", removes_missing="on")
    assert (page.context["job"].report["first_removed"], Order.objects.count()) == (["2"], 2)
    import_file("orders", "number,status\n3,ready")
    confirm(admin_client, page)
    assert sorted(Order.objects.values_list("number", flat=True)) == ["1", "3"]
