"""The shortlist's articles: what is found, for whom, and how much of it is sent."""

import threading
from io import StringIO

import pytest
from django.core.management import call_command

from policies.knowledge.indexing import index_next_batch
from policies.knowledge.models import Article, Passage
from policies.knowledge.passages import make_searchable
from policies.search import cached
from tests.fixtures.content import add_article

PARKING = {"title": "Is there parking at the shop?", "body": "Yes, behind the building.", "language": "en"}
FILLER = "This sentence only makes the text long. " * 18


def texts(shortlist):
    return [passage.text for candidate in shortlist for passage in candidate.passages[:1]]


def test_an_article_in_another_language_is_better_than_none_and_worse_than_its_translation(shortlist):
    add_article(**PARKING)
    assert texts(shortlist("где оставить машину", "ru")) == [PARKING["body"]]
    add_article(title="Есть ли парковка у магазина?", body="Да, за зданием.", language="ru")
    assert texts(shortlist("где оставить машину", "ru"))[0] == "Да, за зданием."


def test_a_listed_way_to_ask_is_enough_however_unlike_the_text(shortlist):
    add_article(**PARKING, questions="Is there a bicycle rack?")
    assert shortlist("is there a bicycle rack")[0].chance > 0.9


def test_a_hidden_article_neither_shows_nor_changes_any_chance(shortlist):
    add_article(**PARKING)
    alone = shortlist("where can I leave my car")
    add_article(
        title="Where staff leave their cars", body="Staff park underground.", audiences="staff, managers"
    )

    assert shortlist("where can I leave my car", groups=["guests"]) == alone
    assert "Staff park underground." in texts(shortlist("where can I leave my car", groups=["managers"]))


def test_a_stale_index_cannot_show_what_has_been_restricted(shortlist):
    add_article(**PARKING)
    assert texts(shortlist(PARKING["title"]))
    Article.objects.update(audiences="staff")
    assert not texts(shortlist(PARKING["title"]))


def test_old_text_goes_at_import_and_the_new_comes_once_indexed(shortlist, import_file):
    add_article(**PARKING)
    import_file("articles", f"question,answer\n{PARKING['title']},Not any more.")
    assert not texts(shortlist(PARKING["title"]))
    assert index_next_batch() == 1
    assert texts(shortlist(PARKING["title"])) == ["Not any more."]


def test_passages_from_another_encoder_are_indexed_again(shortlist):
    add_article(**PARKING)
    Passage.objects.update(encoder="", vector=b"", ways=b"")
    assert index_next_batch() == 1
    assert texts(shortlist(PARKING["title"])) == [PARKING["body"]]


def test_an_article_typed_in_the_admin_is_found_until_it_is_deleted(shortlist, admin_client):
    admin_client.post("/admin/knowledge/article/add/", PARKING)
    assert texts(shortlist(PARKING["title"]))
    admin_client.post(f"/admin/knowledge/article/{Article.objects.get().pk}/delete/", {"post": "yes"})
    assert not texts(shortlist(PARKING["title"]))


def test_a_long_article_gives_the_part_asked_about_under_its_introduction_and_heading(shortlist):
    body = f"Only for the 2020 model.\n# The bin\nLift it out. {FILLER}\n# Firmware\nOpen the app. {FILLER}"
    add_article(title="Robot vacuum care", body=body)

    (text,) = texts(shortlist("how to update the vacuum's firmware"))

    assert text.startswith("Only for the 2020 model.\nFirmware\nOpen the app.")
    assert "Lift it out" not in text


def test_the_rest_of_a_list_keeps_the_line_that_introduces_it():
    items = "\n".join(f"- Dangerous thing number {number}" for number in range(45))
    last = make_searchable("Luggage", f"Pack with care.\nYou may not bring:\n{items}", "")[-1]

    assert last.text.startswith("Pack with care.\nYou may not bring:\n…\n- Dangerous")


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


def test_articles_imported_by_the_command_are_found_when_it_ends(shortlist, tmp_path):
    (tmp_path / "help.csv").write_text(f"question,answer\n{PARKING['title']},In the yard.")
    call_command("import_table", "articles", tmp_path / "help.csv", stdout=StringIO())
    assert texts(shortlist(PARKING["title"])) == ["In the yard."]
