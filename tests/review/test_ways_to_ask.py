"""The model teaches once, customers go on teaching, and the local reader serves."""

import pytest

from benchmarks.provider import Fault
from conversations.actions.customer import mark_answer
from conversations.privacy.erasing import erase
from conversations.privacy.finding import Person
from conversations.review.collecting import collect
from policies.knowledge.actions import delete_articles, save_article
from policies.knowledge.models import Article
from routing.provider.models import Outage, Provider
from routing.teaching.models import WayToAsk, WrittenFor
from routing.teaching.tasks import write_ways_to_ask
from tests.fixtures.content import Talk, add_article
from tests.triage.test_model_reader import picking

pytestmark = pytest.mark.usefixtures("no_commit_lag")

QUESTION = "can I leave my bike somewhere dry"


@pytest.fixture
def shed(shop):
    delete_articles(Article.objects.all())
    return add_article(title="The shed", body="Cycles stand under a roof behind the showroom.")


def test_ways_are_written_once_for_each_version_and_then_spare_the_call(shop, shed, provider):
    provider.default = {"questions": [QUESTION, "is there a bicycle rack", "", "is there a bicycle rack"]}
    write_ways_to_ask()
    assert list(WayToAsk.objects.filter(article=shed).values_list("text", flat=True).order_by("pk")) == [
        QUESTION,
        "is there a bicycle rack",
    ]
    calls = len(provider.requests)
    save_article(shed)
    write_ways_to_ask()

    assert Talk(shop.without_voice()).say("is there a rack for my bicycle").trace.articles == ("The shed",)
    assert len(provider.requests) == calls

    shed.body, provider.default = "The shed is gone.", {"questions": ["what became of the shed"]}
    save_article(shed)
    write_ways_to_ask()
    assert WayToAsk.objects.get(article=shed).text == "what became of the shed"


def test_nothing_is_written_past_the_cap_and_a_refused_text_holds_up_no_other(shed, provider):
    Provider(daily_cap=0).save()
    write_ways_to_ask()
    assert provider.requests == []

    Provider(daily_cap=5).save()
    other = add_article(title="Lockers", body="Free.")
    provider.default = lambda request: (
        Fault.REFUSAL if "Cycles" in str(request) else {"questions": ["a locker?"]}
    )
    for _ in range(5):
        write_ways_to_ask()
    assert WayToAsk.objects.filter(article__isnull=False).get().article == other


def test_no_answer_is_given_up_while_the_provider_serves_nobody(shed, provider):
    provider.default = Fault.NO_CREDIT
    for _ in range(5):
        write_ways_to_ask()
    assert provider.requests
    assert not WrittenFor.objects.exclude(digest="").exists()

    Outage.objects.all().delete()
    provider.default = {"questions": [QUESTION]}
    write_ways_to_ask()
    assert WayToAsk.objects.get(article=shed).text == QUESTION


def test_a_reading_becomes_a_masked_label_that_erasure_reaches(shed, provider, start_chat):
    provider.default = picking("The shed")
    chat = start_chat()
    chat.say(f"{QUESTION}? kim@example.com")
    collect()

    way = WayToAsk.objects.get()
    assert (way.text, way.article, way.source) == (f"{QUESTION}? [email]", shed, "reading")
    erase(None, Person(conversation_ids=(chat.conversation.pk,)))
    assert not WayToAsk.objects.exists()


@pytest.mark.parametrize("protests", [True, False])
def test_a_tap_becomes_a_label_and_a_protest_or_a_mark_takes_it_back(shed, start_chat, protests):
    chat = start_chat()
    assert "The shed" in chat.say(QUESTION)["messages"][-1]["choices"]
    (answer,) = chat.say("The shed")["messages"]
    collect()
    assert list(WayToAsk.objects.values_list("text", "source")) == [(QUESTION, "tap")]

    if protests:
        chat.say("that's not what I asked")
    else:
        mark_answer(chat.conversation, answer["id"], is_helpful=False)
    collect()
    assert not WayToAsk.objects.exists()


def test_staff_see_the_ways_and_delete_one_with_effect_at_once(shop, shed, provider, admin_client, settings):
    provider.default = {"questions": ["zebra crossing nearby?"]}
    write_ways_to_ask()
    settings.OPENAI_BASE_URL = ""
    way = WayToAsk.objects.get(article=shed)
    assert Talk(shop).say(way.text).trace.articles == ("The shed",)
    assert "The shed" in admin_client.get("/admin/teaching/waytoask/?q=zebra").text

    admin_client.post(f"/admin/teaching/waytoask/{way.pk}/delete/", {"post": "yes"})

    assert Talk(shop).say(way.text).trace.articles == ()


def test_whoever_may_delete_an_article_may_delete_it_with_its_ways(shed, provider, staff_client):
    provider.default = {"questions": [QUESTION]}
    write_ways_to_ask()

    staff_client("Rule editor").post(f"/admin/knowledge/article/{shed.pk}/delete/", {"post": "yes"})

    assert (Article.objects.exists(), WayToAsk.objects.filter(topic="").exists()) == (False, False)
