from io import StringIO

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import call_command
from django.db import connection

from conversations.alerts.models import Channel, Delivery, Webhook
from policies.catalogue.connector import ConnectorError
from policies.catalogue.models import Connector
from policies.catalogue.sources import record_by_number
from tests.alerts.helpers import deliver, in_danger

HUSH = "hush-hush-hush-hush"
NEW_KEY = "another secret key"


@pytest.fixture
def secrets(db, receiver, shop_api):
    receiver.add_channel(HUSH)
    Channel.objects.update(name="Duty")
    Webhook.objects.create(name="Helpdesk", url=f"http://{receiver.address}/{HUSH}", secret=HUSH)
    Connector.objects.create(kind="orders", is_active=True, url=shop_api.url + "/{number}", secret=HUSH)


def readable():
    webhook = Webhook.objects.get()
    held = [Channel.objects.get().url, webhook.url, webhook.secret, Connector.objects.get().secret]
    return sum(HUSH in secret for secret in held)


def setup_says():
    call_command("setup", stdout=StringIO(), stderr=(said := StringIO()))
    return said.getvalue()


def test_the_database_holds_none_in_clear(secrets):
    with connection.cursor() as cursor:
        for model in (Channel, Webhook, Connector):
            cursor.execute(f"SELECT * FROM {model._meta.db_table}")
            assert HUSH not in str(cursor.fetchall())
    assert readable() == 4


def test_one_start_with_the_old_key_moves_them_to_the_new(transactional_db, shop, secrets, settings):
    old_key, settings.SECRET_KEY = settings.SECRET_KEY, NEW_KEY
    assert setup_says().count("another secret key") == 3
    settings.OLD_SECRET_KEY = "a wrong guess"
    assert (bool(setup_says()), readable()) == (True, 0)
    settings.OLD_SECRET_KEY = old_key
    assert setup_says() == ""
    settings.OLD_SECRET_KEY = ""
    assert readable() == 4


def test_with_the_key_lost_nothing_is_sent_and_alerts_wait_for_the_address(
    secrets, settings, receiver, shop_api, client, admin_user
):
    settings.SECRET_KEY = NEW_KEY
    client.force_login(admin_user)
    in_danger()
    deliver()
    with pytest.raises(ConnectorError, match="secret key has changed"):
        record_by_number("1")
    assert (receiver.posts, shop_api.requests) == ([], [])
    assert set(Delivery.objects.values_list("state", flat=True)) == {"pending"}
    assert set(Delivery.objects.exclude(problem="").values_list("problem", flat=True)) == {"unreadable"}
    assert "Orders, Duty, Helpdesk" in client.get("/admin/operations/heartbeat/").text

    page, form = (
        f"/admin/alerts/channel/{Channel.objects.get().pk}/change/",
        {"name": "Duty", "language": "en"},
    )
    assert "Type this again" in client.post(page, form).text
    client.post(page, form | {"is_active": "on", "url": f"json://{receiver.address}/{HUSH}"})
    deliver(5)
    assert [name for name, _title in receiver.alerts] == [HUSH]
    assert HUSH not in str(list(LogEntry.objects.values()))


def test_a_connections_secret_can_be_removed(secrets, admin_client):
    connector = Connector.objects.get()
    form = {"kind": "orders", "url": connector.url, "secret_header": "X-Key", "timeout_seconds": 2}
    admin_client.post(f"/admin/catalogue/connector/{connector.pk}/change/", form | {"forget_secret": "on"})
    assert Connector.objects.get().secret == ""
