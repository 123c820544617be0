import pytest

from language.detect import FOREIGN, detect_language, likely_language
from routing.state import DialogueState, Live
from routing.triage.read import utterance_of
from routing.triage.result import Triage
from tests.gate.dialogue import NOW, edited, shop_book

SPOKEN = ("en", "ru")
OTHERS = {
    "de": ["Wo ist meine Bestellung?", "Ich will mein Geld zurück", "Danke", "Hallo, wo ist mein Paket"],
    "es": ["donde esta mi pedido", "Quiero devolver el Samsung Galaxy que compré", "Hola", "Necesito ayuda"],
    "fr": ["Où est ma commande ?", "quel est le prix", "Bonjour"],
    "tr": ["Siparişim nerede?", "kargo ne zaman gelir"],
    "uk": ["Де моє замовлення?", "Скільки коштує доставка", "Дякую", "Хочу повернути товар"],
    "kk": ["Тапсырысым қайда?"],
    "bg": ["Къде е поръчката ми"],
    "zh": ["我的订单在哪里", "iPhone 15 Pro Max有货吗"],
    "ar": ["أين طلبي؟"],
    "hi": ["मेरा ऑर्डर कहाँ है"],
}


@pytest.mark.parametrize(
    "text",
    [
        "да",
        "здраствуте гиде мой закас",
        "пачиму ни работаит",
        "есть Apple MacBook Air M3 Space Gray?",
        "вeрните дeньги",
        "спс",
        "gde moy zakaz",
        "ок ¯\\_(ツ)_/¯",
    ],
)
def test_russian(text):
    assert detect_language(text, SPOKEN) == "ru"


@pytest.mark.parametrize(
    "text",
    [
        "hi",
        "wher is my ordr",
        "refund plz",
        "is the EST time ok",
        "Is the De'Longhi Dedica in stock",
        "what does «возврат» mean",
    ],
)
def test_english(text):
    assert detect_language(text, SPOKEN) == "en"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "10023",
        "👍",
        "ok",
        "anna@example.com",
        "A-1002",
        "Xiaomi Redmi Note",
        "Lego Ninjago",
        "refnd",
        "Heyyy maam",
    ],
)
def test_some_messages_show_no_language(text):
    assert detect_language(text, SPOKEN) == ""


@pytest.mark.parametrize(("code", "text"), [(code, text) for code in OTHERS for text in OTHERS[code]])
def test_another_language_is_foreign_until_staff_add_it(code, text):
    assert detect_language(text, SPOKEN) == FOREIGN
    assert detect_language(text, (*SPOKEN, code)) == code


def test_english_is_foreign_to_a_bot_that_speaks_only_russian():
    assert detect_language("where is my order", ["ru"]) == FOREIGN


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("agente", "es"),
        ("un momento por favor", "es"),
        ("ne nado, spasibo", "ru"),
        ("no, not that", "en"),
    ],
)
def test_an_added_language_is_told_from_english_and_from_russian_in_latin_letters(text, code):
    assert detect_language(text, (*SPOKEN, "es")) == code


@pytest.mark.parametrize(
    ("text", "code"),
    [("Baggage", "en"), ("refund 10023", "en"), ("Xiaomi Redmi Note", ""), ("no", ""), ("kim@mail.com", "")],
)
def test_english_words_that_may_be_names_only_make_english_likely(text, code):
    assert (detect_language(text, SPOKEN), likely_language(text)) == ("", code)


@pytest.mark.parametrize(("before", "language"), [("", "en"), ("ru", "ru")])
def test_such_a_word_sets_a_new_dialogues_language_and_changes_no_other(before, language):
    book = edited(shop_book(), "business", default_language="ru")
    message = utterance_of(book, Triage(text="warranty"), DialogueState(language=before), Live(now=NOW))
    assert message.language == language
