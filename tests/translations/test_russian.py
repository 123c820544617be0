from tests.alerts.helpers import deliver, in_danger


def test_an_alert_to_a_russian_channel_is_russian(db, receiver):
    receiver.add_channel("ru", team="safety", language="ru")
    receiver.add_channel("en", team="safety", language="en")
    in_danger("Зарядка горит")
    deliver()
    alerts = {post.path: post.json for post in receiver.posts}
    assert alerts["/en"]["title"] == "🚨 Someone may be in danger"
    assert alerts["/ru"]["title"] == "🚨 Человеку может грозить опасность"


def test_staff_pages_follow_the_browsers_language(admin_client, shop):
    page = admin_client.get("/admin/policies/fact/", headers={"Accept-Language": "ru"}).text
    assert "Стоп-темы" in page
    assert "Как в системе" in page  # One of Unfold's own.
