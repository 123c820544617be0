from django.core.files.uploadedfile import SimpleUploadedFile

from policies.catalogue.actions import save_record
from policies.catalogue.models import Order
from policies.tables import jobs
from policies.tables.models import Import
from tests.privacy.support import ask_page, tables_holding

EMAIL = "zqxjkvw@example.com"


def preview(client):
    file = SimpleUploadedFile("orders.csv", f"number,stage,email\n77,shipped,{EMAIL}".encode())
    page = client.post("/admin/catalogue/order/import/", {"file": file}).url
    jobs.advance_import(Import.objects.get().pk)
    assert EMAIL in client.get(page).text
    return page


def test_a_cancelled_import_keeps_nothing(admin_client):
    page = preview(admin_client)
    assert 'name="cancel"' in admin_client.get(page).text
    admin_client.post(page, {"cancel": "1"})
    assert tables_holding(EMAIL) == set()


def test_an_import_left_waiting_cannot_bring_an_erased_order_back(admin_client):
    save_record(Order(number="77", email=EMAIL))
    page = preview(admin_client)
    ask_page(admin_client, "email", EMAIL, "erase", "confirmed", "orders")

    assert "has been erased since" in admin_client.post(page, follow=True).text
    jobs.advance_import(Import.objects.get().pk)
    assert tables_holding(EMAIL) == set()
