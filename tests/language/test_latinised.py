import pytest

from benchmarks.retyping import SPELLINGS, latinised
from language.ru.latinised import in_cyrillic, roughly_in_cyrillic
from language.words import fold


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(
    "text",
    [
        "Ребёнок проглотил батарейку!",
        "хочу вернуть деньги, товар ещё в коробке",
        "сколько стоит доставка в Казань",
        "ПОЧЕМУ ВЫ НЕ ОТВЕЧАЕТЕ",
        "у меня не работает кофемашина",
    ],
)
def test_each_usual_spelling_is_read(text, spelling):
    assert fold(in_cyrillic(latinised(text, spelling))) == fold(text)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("da", "да"),
        ("net", "нет"),
        ("pamagite pozhalusta", "помогите пожалуста"),
        ("telefon sam vyklyuchilsa", "телефон сам выключился"),
        ("sobaka sjela magnit", "собака съела магнит"),
        ("Gde zakaz A-1002? pochta moy.zakaz@mail.ru", "Где заказ A-1002? почта moy.zakaz@mail.ru"),
        ("zakaz No 10023 ne prishel", "заказ No 10023 не пришёл"),
        ("chto eto https://dom.ru/gde/zakaz", "что это https://dom.ru/gde/zakaz"),
        ("skolko stoit chaynik Tavola Steel", "сколько стоит чайник Tavola Steel"),
        ("est iphone 15 pro max v nalichii", "есть iphone 15 pro max в наличии"),
        ("kupil samsung a on ne vkluchaetsa", "купил samsung а он не включается"),
        ("ne rabotaet wi-fi i usb-c", "не работает wi-fi и usb-c"),
        ("razmer M est?", "размер M есть?"),
        ("Where is my order? rebenok proglotil magnit", "Where is my order? ребёнок проглотил магнит"),
        ("Здравствуйте, vernite dengi", "Здравствуйте, верните деньги"),
    ],
)
def test_only_the_russian_words_change(typed, read):
    assert in_cyrillic(typed) == read


@pytest.mark.parametrize(
    "text",
    [
        "",
        "no i do not",
        "i wnat my mony bak",
        "service centre",
        "Do you sell a samovar or a balalaika?",
        "deliver to bolshaya sadovaya street 10",
        "Svetlana Kuznetsova",
        "Chistaya Liniya shampoo",
        "lada granta",
        "Gorenje",
        "poco x6 pro",
        "есть Polaris PWK 1725?",
        "Gdje je moja narudzba?",
        "mam problem z zamowieniem",
        "dobry den, chci vratit zbozi",
        "de moye zamovlennya",
        "ho un problema",
        "mera order kab aayega",
    ],
)
def test_english_names_and_third_languages_stay_as_typed(text):
    assert in_cyrillic(text) == text


def test_a_vital_word_needs_less_evidence():
    assert in_cyrillic("gorim") == "gorim"
    assert in_cyrillic("gorim", lambda word: word == "горим") == "горим"


def test_a_rough_reading_passes_over_english():
    assert roughly_in_cyrillic("Rebyonok proglotil batareyku") == "ребенок проглотил батарейку"
    assert roughly_in_cyrillic("The kettle is on sale") == ""


def test_a_promo_code_stays_as_typed():
    assert in_cyrillic("u menya ne srabotal promokod LETO") == "у меня не сработал промокод LETO"
