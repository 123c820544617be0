import pytest
from django.utils import translation

from policies.models import Team
from policies.models.base import TitledRule
from routing.packs import load_pack, pack_names
from routing.rulebook.draft import SECTIONS
from routing.rulebook.names import title_of
from routing.rulebook.walk import rules_in
from tests.alerts.helpers import deliver, in_danger

TITLED = {section for section, model in SECTIONS.items() if issubclass(model, TitledRule)}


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


@pytest.mark.parametrize("pack", pack_names())
def test_every_rule_of_a_starter_pack_has_a_russian_name(pack):
    """A missing one goes into supportbot/translatable/pack_titles.py."""
    book = load_pack(pack)
    rules = [rule for rule, _ in rules_in(book) if rule.key and rule.section in TITLED]
    with translation.override("ru"):
        names = [title_of(book, rule.section, rule.key) for rule in rules]
    assert names
    assert [name for name in names if name.isascii()] == []


def test_a_rule_is_listed_and_found_by_its_russian_name_until_staff_rename_it(admin_client, shop):
    def teams(**query):
        return admin_client.get("/admin/policies/team/", query, headers={"Accept-Language": "ru"}).text

    assert "Менеджеры" in teams(q="менеджеры")
    Team.objects.filter(key="managers").update(title="Night shift")
    assert "Night shift" in teams()
    assert "Менеджеры" not in teams()
