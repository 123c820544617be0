from datetime import date, timedelta
from decimal import Decimal
from unittest.mock import patch

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.utils import timezone

from policies.catalogue.actions import save_product, save_record
from policies.catalogue.importers import OrderImporter
from policies.catalogue.models import Order, Product
from policies.knowledge.actions import save_article
from policies.knowledge.models import Article
from policies.models import Business
from policies.records.models import RecordKind
from policies.tables import jobs, tasks
from policies.tables.models import Import
from policies.tables.pages import SAMPLES
from policies.tables.read import Row, TableError
from routing.tools.demo import remove_demo_data

UPLOAD = "/admin/catalogue/order/import/"


def upload(client, text):
    page = client.post(UPLOAD, {"file": SimpleUploadedFile("orders.csv", text.encode())}).url
    jobs.advance_import(Import.objects.get().pk)
    return page


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_each_sample_file_imports_and_a_second_time_changes_nothing(sample, db, capsys):
    table, rows = sample.name.partition(".")[0], len(sample.read_bytes().splitlines()) - 1
    RecordKind.objects.create(key="booking").stages.create(key="confirmed")
    for _ in range(2):
        call_command("import_table", table, sample)
    assert capsys.readouterr() == (
        f"Imported: {rows} new, 0 changed, 0 unchanged.\nImported: 0 new, 0 changed, {rows} unchanged.\n",
        "",
    )


def import_price(folder, currency, price):
    Business.objects.update_or_create(pk=1, defaults={"currency": currency})
    (file := folder / "products.csv").write_text(f"sku;name;price\nMUG;Mug;{price}")
    call_command("import_table", "products", file)


@pytest.mark.parametrize(
    ("currency", "price"), [("RUB", "4,50 руб."), ("USD", "$4.50"), ("CAD", "$4.50"), ("EUR", "4.50")]
)
def test_a_price_may_be_marked_with_the_currency_of_the_business(db, tmp_path, currency, price):
    import_price(tmp_path, currency, price)
    assert Product.objects.get().price == Decimal("4.50")


@pytest.mark.parametrize(("currency", "price"), [("RUB", "$4.50"), ("USD", "4,50 Руб."), ("CAD", "4.50 USD")])
def test_a_price_in_another_currency_is_refused(db, tmp_path, currency, price):
    with pytest.raises(CommandError, match=f"Row 2, price: .* not in the business's currency, {currency}"):
        import_price(tmp_path, currency, price)


def test_one_bad_row_saves_nothing(db, tmp_path):
    (file := tmp_path / "orders.csv").write_text("number,status,email\n1,shipped,\n2,shipped,nobody")
    with pytest.raises(CommandError, match="Row 3: E-mail: Enter a valid email"):
        call_command("import_table", "orders", file)
    assert not Order.objects.exists()


def test_a_missing_column_keeps_its_value_and_an_empty_cell_clears_it(import_file):
    import_file("products", "sku,name en,name ru,price,stock,category\nA,Lamp,Лампа,10,5,home")
    import_file("products", "sku;price;category\nA;12,5;")
    product = Product.objects.get()
    assert (product.price, product.stock, product.category) == (Decimal("12.5"), 5, "")
    assert product.name == {"en": "Lamp", "ru": "Лампа"}


def test_rows_for_each_item_make_one_order_but_rows_that_disagree_do_not(import_file):
    import_file("orders", "number,status,item\n01,Отправлен,Lamp\n01,Отправлен,Mug")
    assert Order.objects.get(number="01", stage="shipped").items == "Lamp\nMug"
    with pytest.raises(TableError, match=r"Row 3: It repeats an earlier one \(Row 2\)"):
        import_file("orders", "number,status,item\n02,shipped,Lamp\n02,cancelled,Mug")


def test_a_real_order_keeps_nothing_of_the_demo_order_it_replaces(demo_data, import_file):
    import_file("orders", "number,status\n10001,ready")
    order = Order.objects.get(number="10001")
    assert (order.is_demo, order.email, order.customer_id) == (False, "", "")


def test_an_upload_is_previewed_and_saved_only_when_confirmed(admin_client):
    page = upload(admin_client, "number,status,name,colour\n007,shipped,<b>Ann</b>,red")
    preview = admin_client.get(page).text
    assert "&lt;b&gt;Ann" in preview
    assert "left out: colour" in preview
    assert not Order.objects.exists()
    admin_client.post(page)
    jobs.advance_import(Import.objects.get().pk)
    assert "The file is imported" in admin_client.get(page).text
    assert Order.objects.get().number == "007"
    assert not Import.objects.get().content


def test_a_failed_check_shows_the_rows_and_cannot_be_confirmed(admin_client):
    page = upload(admin_client, "number,status\n1,lost")
    admin_client.post(page)
    assert "Row 2, status: “lost” is not a stage" in admin_client.get(page).text


def test_an_import_that_a_worker_dropped_is_queued_again(admin_client, django_capture_on_commit_callbacks):
    admin_client.post(upload(admin_client, "number,status\n1,ready"))
    Import.objects.update(updated_at=timezone.now() - timedelta(minutes=10))
    with django_capture_on_commit_callbacks() as queued:
        tasks.sweep_imports()
        tasks.sweep_imports()
    assert len(queued) == 1


@pytest.mark.parametrize(("stops", "state"), [(1, "done"), (jobs.MAX_ATTEMPTS, "failed")])
@pytest.mark.parametrize("cause", [SystemExit, OperationalError])
def test_an_import_outlives_a_crash_but_not_one_that_keeps_coming(admin_client, cause, stops, state):
    admin_client.post(upload(admin_client, "number,status\n1,ready"))
    for _ in range(stops):
        with patch.object(OrderImporter, "read", side_effect=cause), pytest.raises(cause):
            jobs.advance_import(Import.objects.get().pk)
    jobs.advance_import(Import.objects.get().pk)
    assert (Import.objects.get().state, Order.objects.exists()) == (state, state == "done")


def test_staff_who_may_only_view_cannot_import(client, django_user_model):
    user = django_user_model.objects.create_user("viewer", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename="view_order"))
    client.force_login(user)
    assert client.get(UPLOAD).status_code == 403


def test_an_import_keeps_a_change_made_while_it_was_being_checked(db):
    save_record(Order(number="1", stage="processing"))
    importer = OrderImporter()
    plan = importer.plan([Row("Row 2", {"number": "1", "tracking": "TR-1"})])
    Order.objects.update(stage="shipped")

    importer.save(plan)

    assert list(Order.objects.values_list("stage", "tracking")) == [("shipped", "TR-1")]


def test_demo_records_that_staff_have_saved_outlive_the_demo(shop):
    for model, save in [(Order, save_record), (Product, save_product), (Article, save_article)]:
        save(model.objects.filter(is_demo=True).first())

    remove_demo_data(None)

    assert [model.objects.count() for model in (Order, Product, Article)] == [1, 1, 1]


def test_a_refusal_names_the_columns_that_were_not_recognised(db, tmp_path):
    (file := tmp_path / "products.csv").write_text("sku,name,Shop price\nA,Lamp,10")
    with pytest.raises(
        CommandError, match=r'left out: Shop price.\nRow 2: A product needs.*\n.*"price=Shop price"'
    ):
        call_command("import_table", "products", file)


def test_the_headers_of_a_russian_stock_list_are_known(import_file):
    Business.objects.update_or_create(pk=1, defaults={"currency": "RUB"})
    import_file("products", "Артикул;Наименование товара;Цена, ₽;Остаток, шт\nA;Лампа;10;0")
    assert list(Product.objects.values_list("name", "price", "stock")) == [({"ru": "Лампа"}, 10, 0)]


def test_a_delivery_date_is_a_promise_until_the_order_arrives(import_file):
    def dates(stage):
        import_file("orders", f"Номер;Статус;Дата доставки\n1;{stage};04.03.2030")
        return Order.objects.values_list("promised_on", "delivered_on").get()

    day = date(2030, 3, 4)
    assert dates("В пути") == (day, None)
    assert dates("Доставлен") == (day, day)


def test_a_dash_is_an_empty_cell_but_never_an_endless_stock(import_file):
    import_file("orders", "number,status,email,tracking,delivered\n1,ready,-,—,–")
    assert Order.objects.values_list("email", "tracking", "delivered_on").get() == ("", "", None)
    with pytest.raises(TableError, match="Row 2, stock: “-” is not a number"):
        import_file("products", "sku,name,price,stock\nA,Lamp,10,-")


@pytest.mark.parametrize(
    ("cell", "body"),
    [
        ("<p>Tea &amp; <b>cups</b></p><ul><li>Pots</li></ul>", "Tea & cups\n\n- Pots"),
        ("**Wait** a day.<br>See [the form](/form).", "Wait a day.\nSee the form."),
        (
            "Steps:\n* Rinse\n* Dry [it](https://example.com/dry)",
            "Steps:\n\n- Rinse\n- Dry it (https://example.com/dry)",
        ),
        (":::tip\nRinse it.\n:::", "Rinse it."),
        ("It is 2*3*4 cm.\nSo  small", "It is 2*3*4 cm.\nSo  small"),
        ("Press <Enter>, or type <b>", "Press <Enter>, or type <b>"),
    ],
)
def test_an_answer_exported_with_markup_becomes_plain_text(import_file, cell, body):
    import_file("articles", f'Вопросы,Ответы\nWhat is sold?,"{cell}"')
    assert Article.objects.get().body == body


@pytest.mark.skipif(connection.vendor != "sqlite", reason="On PostgreSQL the locale decides.")
def test_an_imported_article_is_found_in_the_admin_in_any_case(admin_client, import_file):
    import_file("articles", "Вопрос;Ответ\nКак заваривать чай?;Две минуты.\nГде магазин?;У вокзала.")
    page = admin_client.get("/admin/knowledge/article/", {"q": "как ЧАЙ"})
    assert [article.title for article in page.context["cl"].result_list] == ["Как заваривать чай?"]
