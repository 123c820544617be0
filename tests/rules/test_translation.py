import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from policies.models import Fact, Language, Phrase, ProposedTranslation
from policies.schema import Language as LanguageRule
from routing.packs import load_pack
from routing.packs.languages import (
    FOLDER,
    shipped_examples,
    shipped_texts,
    shipped_window_words,
    window_words,
)
from routing.rulebook.draft import read_draft, write_draft
from routing.rulebook.slots import SLOT
from routing.rulebook.validation import problems
from routing.rulebook.walk import texts_in
from routing.tasks import propose_translations
from routing.translation.check import translation_fault
from routing.translation.entries import entries_of
from routing.upgrade.rules import upgraded

TERMS = (
    "Returns take 14 days and cost €1,200.50, or 5% with HELLO5: {{LINK}} or help@example.com.\n---\nAsk us."
)


@pytest.fixture
def base(db):
    write_draft(None, load_pack("base"))


def page(code):
    return f"/admin/policies/language/{code}/texts/"


def entry_for(code, source):
    return next(entry for entry in entries_of(Language.objects.get(key=code)) if entry.source == source)


def test_every_text_of_the_base_pack_ships_in_spanish():
    """After adding or changing an English text, add its pair to routing/packs/languages/es/texts.yaml."""
    spanish = shipped_texts("es")
    english = [written.texts.get("en", "") for written in texts_in(load_pack("base"))]
    worded = [text for text in english if any(map(str.isalpha, SLOT.sub("", text)))]

    assert [text for text in worded if translation_fault(text, spanish.get(text, ""))] == []


@pytest.mark.parametrize("code", [path.parent.name for path in FOLDER.glob("*/window.yaml")])
def test_the_window_has_every_word_in_each_language_that_ships(code):
    words = shipped_window_words(code)

    english = shipped_window_words("en")
    assert [key for key in english if translation_fault(english[key], words.get(key, ""))] == []


def test_the_spanish_examples_are_for_rules_that_the_base_pack_has():
    book = load_pack("base")

    for section, by_key in shipped_examples("es").items():
        assert set(by_key) <= set(getattr(book, section))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("14", "40"),
        ("14", "vierzehn"),
        ("€", "$"),
        ("200.50", "200.05"),
        ("5%", "5"),
        ("HELLO5", "HALLO5"),
        ("{{LINK}}", "{{VERWEIS}}"),
        ("{{LINK}}", "{{LINK}} {link}"),
        ("help@", "hilfe@"),
        ("Ask us", "See example.org"),
        ("Ask us", "Call 112"),
        ("\n---\n", " "),
    ],
)
def test_a_translation_may_not_change_slots_figures_or_contacts(right, wrong):
    assert translation_fault(TERMS, TERMS.replace(right, wrong))


@given(st.integers(0, 10**6 - 1), st.sampled_from([".", " ", "\u202f", ""]))
def test_a_figure_may_be_written_as_the_language_writes_it(number, separator):
    written = f"{number:,}".replace(",", separator)

    assert not translation_fault(f"It costs €{number:,}.50 in all.", f"Es kostet {written},50 € insgesamt.")


def test_spanish_is_ready_to_publish_once_added(base):
    call_command("add_language", "es")
    call_command("add_language", "es")

    book = read_draft()
    assert problems(book) == problems(load_pack("base"))
    assert book.topics["wants_human"].examples.count("necesito un humano") == 1


def test_a_fact_that_staff_changed_gets_no_ready_translation(base):
    Fact.objects.filter(key="CRISIS_CONTACT").update(text={"en": "a helpline", "ru": "на линию помощи"})

    call_command("add_language", "es")

    assert [problem.rule.key for problem in problems(read_draft()) if problem.blocking] == ["CRISIS_CONTACT"]


@pytest.mark.parametrize("code", ["qq", "spanish", "..", "ES"])
def test_an_unknown_code_is_refused(base, code):
    with pytest.raises(CommandError, match="two-letter"):
        call_command("add_language", code)


def test_an_upgrade_brings_a_new_phrase_in_spanish(base):
    call_command("add_language", "es")
    Phrase.objects.filter(key="skip").delete()

    book = upgraded(read_draft().model_copy(update={"pack": "base@older"}))

    assert book.phrases["skip"].wording["es"] == "Omitir"


def test_adding_a_language_proposes_texts_and_approves_none(base, admin_client):
    added = admin_client.post("/admin/policies/language/add/", {"key": "es", "title": "Español"}, follow=True)

    assert "¡De nada!" in added.text
    assert "es" not in Fact.objects.get(key="THANKS").text
    assert "muchas gracias" in Fact.objects.get(key="THANKS").examples


def test_what_passes_is_approved_and_the_rest_is_kept_on_the_page(base, admin_client):
    Language.objects.create(key="de", title="Deutsch")
    typed = {"Skip": "Überspringen", "the police on 112": "die Polizei <b>110</b>", "Send": "Senden"}

    shown = admin_client.post(page("de"), {entry_for("de", source).id: typed[source] for source in typed})

    book = read_draft()
    assert book.phrases["skip"].wording["de"] == "Überspringen"
    assert book.languages["de"].window_words == {"send": "Senden"}
    assert "de" not in book.facts["VIOLENCE_CONTACT"].text
    assert "die Polizei &lt;b&gt;110" in shown.text


def test_a_translation_of_a_text_that_has_since_changed_is_not_approved(base, admin_client):
    Language.objects.create(key="de", title="Deutsch")
    box = entry_for("de", "Skip").id
    Phrase.objects.filter(key="skip").update(wording={"en": "Later", "ru": "Позже"})

    admin_client.post(page("de"), {box: "Überspringen"})

    assert "de" not in Phrase.objects.get(key="skip").wording


def translate(client, capture, monkeypatch):
    monkeypatch.setattr(propose_translations, "delay", propose_translations)
    with capture(execute=True):
        client.post(page("de"), {"propose": ""})
    return client.get(page("de")).text


def test_the_models_texts_stay_out_of_the_rules_and_are_checked(
    base, admin_client, provider, django_capture_on_commit_callbacks, monkeypatch
):
    Language.objects.create(key="de", title="Deutsch")
    before = read_draft()
    provider.default = {"translations": [{"id": str(at), "text": "50 % Rabatt!"} for at in range(99)]}

    shown = translate(admin_client, django_capture_on_commit_callbacks, monkeypatch)

    assert "into German" in str(provider.requests[0])
    assert not ProposedTranslation.objects.exclude(text="50 % Rabatt!").exists()
    assert "Keep the original&#x27;s figures" in shown
    proposed = {entry.id: entry.proposed for entry in entries_of(Language.objects.get(key="de"))}
    assert read_draft() == before
    admin_client.post(page("de"), proposed)
    assert "Rabatt" not in read_draft().model_dump_json()


def test_a_failing_model_gets_no_more_texts_and_staff_are_told(
    base, admin_client, provider, django_capture_on_commit_callbacks, monkeypatch
):
    Language.objects.create(key="de", title="Deutsch")
    provider.default = "No."

    assert "did not translate" in translate(admin_client, django_capture_on_commit_callbacks, monkeypatch)
    assert len({request["messages"][-1]["content"] for request in provider.requests}) == 1


@pytest.mark.parametrize(("role", "status"), [("Operator", 403), ("Rule editor", 200)])
def test_only_those_who_edit_rules_translate(base, staff_client, role, status):
    assert staff_client(role).get(page("en") + "?approved").status_code == status


def test_the_chat_window_gets_staffs_words_and_english_for_the_rest(shop, client):
    german = LanguageRule(title="Deutsch", window_words={"send": "Senden"})

    assert window_words("de", german) == shipped_window_words("en") | {"send": "Senden"}
    assert client.get("/api/v1/config/").json()["window_words"]["ru"]["send"] == "Отправить"
