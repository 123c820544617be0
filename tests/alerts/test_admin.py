import re

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User
from django.urls import reverse

from conversations.alerts.models import Channel, Delivery, Webhook
from tests.alerts.helpers import deliver, in_danger

ADD, DELIVERIES = "/admin/alerts/channel/add/", "/admin/alerts/delivery/"
FIELDS = {"name": "Duty", "language": "en", "is_active": "on"}


def save_and_test(client, page, **fields):
    button = re.search(r'name="(\w+save_and_test)"', client.get(page).text)[1]
    return client.post(page, {**FIELDS, **fields, button: ""}, follow=True).text


def test_the_test_button_says_how_it_went_and_the_address_is_never_shown(
    transactional_db, admin_client, receiver, caplog
):
    url = f"json://{receiver.address}/hush-hush"
    pages = [save_and_test(admin_client, ADD, url=url)]
    assert "The test was delivered" in pages[0]
    assert receiver.alerts == [("hush-hush", "Test alert")]

    receiver.status = 403
    change = reverse("admin:alerts_channel_change", args=[Channel.objects.get().pk])
    pages.append(save_and_test(admin_client, change, url="", name="Renamed"))
    assert "The receiver refused it (HTTP 403)" in pages[1]
    assert Channel.objects.values_list("name", "url").get() == ("Renamed", url)

    pages += [admin_client.get(change).text, admin_client.post(ADD, {"url": url}).text]
    assert "hush-hush" not in "".join([*pages, caplog.text, str(list(LogEntry.objects.values()))])


def test_a_webhook_has_a_test_button_too(transactional_db, admin_client, receiver, settings):
    settings.ALLOW_PRIVATE_ADDRESSES = True
    fields = {"url": f"http://{receiver.address}/hush-hush", "secret": "hush-hush-" * 2}
    page = save_and_test(admin_client, "/admin/alerts/webhook/add/", **fields)
    assert [post.json["event"] for post in receiver.posts] == ["test"]
    change = reverse("admin:alerts_webhook_change", args=[Webhook.objects.get().pk])
    assert "hush-hush" not in page + admin_client.get(change).text


def test_an_unknown_address_is_refused(admin_client):
    assert "not the address of a known service" in admin_client.post(ADD, {**FIELDS, "url": "our chat"}).text
    assert not Channel.objects.exists()


def test_staff_who_may_only_view_cannot_open_a_channel_or_send_again(db, client, receiver):
    viewer = User.objects.create_user("viewer", is_staff=True)
    viewer.user_permissions.set(Permission.objects.filter(codename__in=["view_channel", "view_delivery"]))
    client.force_login(viewer)
    in_danger()
    channel = receiver.add_channel()
    assert client.get(reverse("admin:alerts_channel_change", args=[channel.pk])).status_code == 403
    client.post(DELIVERIES, {"action": "try_again", "_selected_action": Delivery.objects.get().pk})
    assert Delivery.objects.get().state == "undeliverable"


def test_with_no_channel_an_alert_is_undeliverable_until_one_is_added(admin_client, receiver):
    in_danger()
    assert "No alert channel is set up" in admin_client.get(DELIVERIES).text
    admin_client.post(ADD, {**FIELDS, "url": f"json://{receiver.address}/new"})
    deliver()
    assert [name for name, _ in receiver.alerts] == ["new"]


def test_alerts_owed_to_a_deleted_channel_go_to_another(admin_client, receiver):
    broken = receiver.add_channel("broken", team="safety")
    receiver.add_channel("other")
    receiver.status = 404
    in_danger()
    deliver()
    assert "HTTP 404" in admin_client.get("/admin/alerts/channel/").text
    receiver.status = 200
    admin_client.post(reverse("admin:alerts_channel_delete", args=[broken.pk]), {"post": "yes"})
    deliver(2)
    assert [name for name, _ in receiver.alerts] == ["other"]


def test_try_again_cuts_the_back_off_short(admin_client, receiver):
    receiver.add_channel()
    receiver.status = 500
    in_danger()
    for _ in range(6):
        deliver(300)
    receiver.status = 200
    admin_client.post(DELIVERIES, {"action": "try_again", "_selected_action": Delivery.objects.get().pk})
    deliver(6)
    assert len(receiver.posts) == 1
