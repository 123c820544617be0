import threading

import pytest

from policies.knowledge import search
from policies.knowledge.actions import save_article
from policies.knowledge.indexing import index_next_batch
from policies.knowledge.models import Article
from policies.knowledge.search import search_articles
from policies.search import cached

PARKING = {"title": "Is there parking at the shop?", "body": "Yes, behind the building.", "language": "en"}


def find_passage(*arguments, **options):
    return search_articles(*arguments, **options).passage


def add(**fields):
    save_article(article := Article(**PARKING | fields))
    return article


def test_the_passage_is_verbatim_and_in_the_customers_language(demo_data):
    for language in ("en", "ru"):
        article = Article.objects.get(language=language, url__endswith="password")
        assert (
            find_passage("как сбросить пароль" if language == "ru" else "lost my password", language).text
            == article.body
        )


def test_an_article_in_another_language_is_better_than_none(db):
    add()
    assert find_passage("У магазина есть парковка?", "ru").text == PARKING["body"]


def test_a_question_is_found_inside_a_chatty_message(demo_data):
    message = (
        "Hello! Lovely weather today. We moved house last month. How do I get limescale out of my kettle?"
    )
    assert "citric acid" in find_passage(message, "en").text


def test_a_weak_match_is_none(demo_data):
    assert not any(
        find_passage(text, "en") for text in ["write me a poem", "who won the match", "hello", "?", ""]
    )


def test_the_surer_the_bots_own_answer_the_closer_an_article_must_be(demo_data):
    assert find_passage("my laptop can't find the headphones", "en", rival=0.3)
    assert not find_passage("can I return the headphones", "en", rival=1)
    assert find_passage("How do I pair Bluetooth headphones?", "en", rival=1)


@pytest.mark.parametrize(
    "message",
    ["the kettle won't turn on", "one side of the headphones is dead", "which kettle would you recommend"],
)
def test_a_fault_or_a_purchase_gets_no_advice_that_only_names_the_same_thing(demo_data, message):
    assert not find_passage(message, "en")


def test_a_fault_finds_the_article_about_that_fault(demo_data):
    add(title="The kettle does not switch on", body="Seat it firmly on its base and try another socket.")
    assert "socket" in find_passage("the kettle won't turn on", "en").text


def test_a_listed_way_to_ask_is_enough_however_unlike_the_text(db):
    add(questions="Is there a bicycle rack?")
    assert find_passage("is there a bicycle rack", "en", rival=1)


def test_another_subject_does_not_win_by_being_in_the_customers_language(db, monkeypatch):
    monkeypatch.setattr(search, "OWN_LANGUAGE_MARGIN", 2)
    add()
    add(title="Есть ли у вас вакансии?", body="Пришлите резюме.", language="ru")
    assert find_passage("У магазина есть парковка?", "ru").text == PARKING["body"]
    add(title="Есть ли парковка у магазина?", body="Да, за зданием.", language="ru")
    assert find_passage(PARKING["title"], "ru").text == "Да, за зданием."


def test_a_long_article_gives_the_part_that_was_asked_about(db):
    add(
        title="Robot vacuum care",
        body="# Emptying the bin\nLift it out.\n# Updating the firmware\nOpen the app.",
    )
    assert find_passage("how to update the vacuum's firmware", "en").text == "Open the app."


def test_a_hidden_article_neither_shows_nor_crowds_out_a_public_one(db):
    add(body="Staff park underground.", audiences="staff, managers")
    assert not find_passage(PARKING["title"], "en", ("guests",))
    add(title="Parking at our shop")
    assert find_passage(PARKING["title"], "en").text == PARKING["body"]
    assert find_passage(PARKING["title"], "en", ("managers",)).text == "Staff park underground."


def test_a_stale_index_cannot_show_what_has_been_restricted(db):
    add()
    assert find_passage(PARKING["title"], "en")
    Article.objects.update(audiences="staff")
    assert not find_passage(PARKING["title"], "en")


def test_with_no_articles_nothing_is_embedded(db, monkeypatch, django_assert_num_queries):
    monkeypatch.delattr(search, "embed")
    with django_assert_num_queries(1):
        assert find_passage("is there parking", "en") is None


def test_old_text_goes_at_import_and_the_new_comes_once_indexed(import_file):
    add()
    import_file("articles", f"question,answer\n{PARKING['title']},Not any more.")
    assert not find_passage(PARKING["title"], "en")
    assert index_next_batch() == 1
    assert find_passage(PARKING["title"], "en").text == "Not any more."


def test_an_article_typed_in_the_admin_is_found_until_it_is_deleted(admin_client):
    admin_client.post("/admin/knowledge/article/add/", PARKING)
    article = find_passage(PARKING["title"], "en").article
    admin_client.post(f"/admin/knowledge/article/{article.pk}/delete/", {"post": "yes"})
    assert not find_passage(PARKING["title"], "en")


@pytest.mark.django_db(transaction=True)
def test_a_slow_index_is_rebuilt_aside_after_another_process_edits(monkeypatch):
    monkeypatch.setattr(cached, "SLOW_BUILD_SECONDS", -1)
    may_build = threading.Semaphore(1)
    editions = iter(["old", "new"])
    ours = cached.CachedIndex("notes", lambda: may_build.acquire(timeout=120) and next(editions))
    theirs = cached.CachedIndex("notes", str)
    theirs.mark_changed()
    assert ours.get() == "old"
    theirs.mark_changed()
    assert ours.get() == "old"
    may_build.release()
    with ours._lock:
        assert ours.get() == "new"


def test_a_doubtful_match_gives_only_its_title_and_a_stranger_not_even_that(db):
    question = "can I come by car"
    add(audiences="staff")

    assert search_articles(question, "en", ("staff",)) == (None, (PARKING["title"],))
    assert search_articles(question, "en") == (None, ())
    assert search_articles(question, "en", chosen_title=PARKING["title"]) == (None, ())


def test_a_chosen_title_gives_its_passage_that_best_fits_the_question(db):
    add()
    add(title="Robot vacuum care", body="# The bin\nShake out the dust.\n# Firmware\nUpdate it in the app.")

    for question, passage in [
        ("its software is old", "Update it in the app."),
        ("full of dirt", "Shake out the dust."),
    ]:
        assert find_passage(question, "en", chosen_title="Robot vacuum care").text == passage
