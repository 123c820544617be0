import pytest

from conversations.insights.models import SelfTest
from conversations.insights.self_test.contradictions import Source, contradictions
from conversations.insights.self_test.running import advance_self_test
from tests.fixtures.content import add_article

PAGE = "/admin/insights/tally/self-test/"


def run(client):
    while advance_self_test():
        pass
    return client.get(PAGE).context


def test_a_change_starts_a_test_that_names_each_fault_and_where_to_fix_it(shop, admin_client, monkeypatch):
    monkeypatch.setattr("conversations.insights.self_test.asking.WAYS_ASKED", 1)
    assert not run(admin_client)["contradictions"]
    tested = SelfTest.load().finished_at
    run(admin_client)
    assert SelfTest.load().finished_at == tested

    wrap = add_article(title="Gift wrap", body="Gift wrapping costs $3.", questions="I will sue you in court")
    add_article(title="Presents", body="Gift wrapping costs $5 an item.")
    add_article(title="Dealer terms", body="Gift wrapping costs $1.", audiences="dealers")
    assert not admin_client.get(PAGE).context["is_finished"]
    page = run(admin_client)

    misses = {miss.title: miss for miss, _questions in page["misses"]}
    [asked] = misses["Gift wrap"].questions
    assert (asked["cause"], admin_client.get(asked["url"]).status_code) == ("stop_topic", 200)
    assert misses["Gift wrap"].url == f"/admin/knowledge/article/{wrap.pk}/change/"
    assert not misses.keys() & {"Presents", "Dealer terms"}
    [found] = page["contradictions"]
    assert {side["title"] for side in found.sides} == {"Gift wrap", "Presents"}

    admin_client.post(PAGE, {"dismiss": found.key})
    add_article(title="Parking", body="It is free.")
    assert not run(admin_client)["contradictions"]


@pytest.mark.parametrize(
    ("one", "other", "is_contradiction"),
    [
        ("You can return an item within 14 days.", "Items can be returned within 30 days of delivery.", True),
        ("Delivery is free on orders over $50.", "Orders over $75 get free delivery.", True),
        ("Students get a 10% discount.", "The student discount is 15%.", True),
        (
            "Вернуть товар можно в течение 14 дней.",
            "Товар можно вернуть в течение 30 дней после покупки.",
            True,
        ),
        ("Доставка курьером стоит 300 ₽.", "Доставка курьером по городу стоит 450 руб.", True),
        ("You can return an item within 14 days.", "You can return an item within 2 weeks.", False),
        ("Standard delivery takes 5 working days.", "Express delivery takes 2 working days.", False),
        ("An adult day ticket costs $12.", "A child day ticket costs $6.", False),
        ("A locker costs $2 a day.", "A locker can be kept for 3 days.", False),
    ],
)
def test_figures_contradict_only_when_they_are_of_the_same_thing(one, other, is_contradiction):
    found = contradictions(Source("Terms", text, text, "en", frozenset()) for text in (one, other))
    assert bool(found) == is_contradiction
