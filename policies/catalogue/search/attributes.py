"""Which of a product's attributes a message asks about."""

import re
from functools import lru_cache

import numpy as np

from language.embeddings import Vectors, embed
from language.inflection import stem
from language.words import stems, words
from policies.catalogue.models import Product
from policies.catalogue.search.vocabulary import SHOP_TALK, Words
from policies.search.common_words import telling_stems

# Words in an attribute's name, a colon, and the other words that ask about it.
_SUBJECT_WORDS = """
    weight вес масса: weigh heavy heavier lighter lightest lightweight gram весить тяжелый легкий;
    battery runtime аккумулятор батарея автономность: playtime charging recharge
        заряд заряжать зарядка подзарядка батарейка разряжаться;
    waterproof water влагозащита водозащита водонепроницаемость: rain sweat splash swim shower wet
        pool lake bath вода влага дождь ливень душ плавать underwater купаться нырять бассейн
        промокать мочить намочить водонепроницаемый водостойкий;
    size dimensions height width length размер габариты высота ширина длина:
        big bigger biggest tall wide высокий;
    capacity volume объем емкость вместимость: litre liter hold mah tank bigger biggest largest
        литр мач вмещать вмещаться вместительный побольше бак резервуар;
    power wattage мощность: watt powerful ватт мощный громкость;
    colour color цвет: расцветка оттенок;
    material материал состав: plastic metal steel wood filling allergy
        пластик пластиковый металл металлический сталь деревянный наполнитель аллергия;
    age возраст: toddler newborn малыш новорожденный грудничок;
    connection connectivity подключение: bluetooth wifi iphone android cable wire jack plug
        подключаться блютуз айфон андроид провод кабель штекер;
    modes режимы: mop setting program программа;
    noise шум шумоподавление: loud quiet quieter quietest noisy anc decibel децибел
        шумный громкий громкость тихий шуметь гудеть шумодав;
    memory storage память: gb gigabyte ram ssd гб гигабайт оперативка озу накопитель;
    screen display экран дисплей: inch diagonal дюйм диагональ;
    camera камера: megapixel мегапиксель;
    microphone микрофон: mic call микро звонок;
    range дальность: far distance далеко расстояние;
    ports разъемы: usb hdmi порт выход юсб тайп;
    temperature температура: degree градус;
    area площадь: room square sqm комната квадрат квадратный метраж;
    warranty гарантия: guarantee гарантийный;
    care уход: wash clean washable dishwasher стирать стирка мыть посудомойка
"""
_SUBJECTS = [(Words(entry.partition(":")[0]), Words(entry)) for entry in _SUBJECT_WORDS.split(";")]
# Questions whose single words are too common to go by, and a word that stands for each.
_PHRASES = {
    r"how long .*\b(?:last|run|work|play)|(?:one|single|per|a|between) charges?\b": "battery",
    r"\blasts? (?:(?:the )?long|without|for|a )|how many hours": "battery",
    r"\b(?:держ[аи]т|хватает)\b.* (?:сколько|долго)|дольше": "battery",
    r"(?:сколько|долго) .*\b(?:работа|держ|хвата|езди)|одно\w+ заряд": "battery",
    r"made (?:of|from|out)|из чего": "material",
    r"\bin (?:black|white|red|blue|green|pink|grey|silver)\b": "colour",
    r"\bмо[ею]т\b": "mop",
    r"how much water|сколько воды|воды сколько|влеза|помеща": "capacity",
    r"how old|(?:years?|yrs?) old|(?:скольк\w+|\d+) (?:лет|года)": "age",
}
CLOSE_IN_MEANING = 0.6
MOST_ASKED = 3
SHORTEST_VALUE_WORD, ROOT_LETTERS = 4, 5


@lru_cache(maxsize=4096)
def is_attribute_word(word: str) -> bool:
    return any(stem(word) in asked for _named, asked in _SUBJECTS)


def names_attribute(text: str) -> bool:
    said = words(text)
    return any(map(is_attribute_word, said)) or any(re.search(phrase, " ".join(said)) for phrase in _PHRASES)


def attribute_terms(text: str) -> list[str]:
    """The words in the names of the attributes that a text speaks of."""
    said = stems(text)
    return [term for named, asked in _SUBJECTS if any(term in asked for term in said) for term in named]


def asked_attributes(query: str, product: Product, language: str, naming: set[str]) -> tuple[str, ...]:
    """`naming` holds the stems that named the products: "power bank" does not ask about power."""
    attributes = product.attributes_in(language)
    names = list(attributes)
    plain = " ".join(word for word in words(query) if stem(word) not in naming)
    said = set(telling_stems(plain)) | {
        stem(word) for phrase, word in _PHRASES.items() if re.search(phrase, plain)
    }
    if not (names and said):
        return ()
    # "Does it do espresso" names a value, and not the attribute.
    by_value = [name for name, value in attributes.items() if _names_value(said, value)]
    asked = dict.fromkeys([*_by_words(said, names), *by_value]) or _by_meaning(plain, names)
    return tuple(asked)[:MOST_ASKED]


def _names_value(said: set[str], value: str) -> bool:
    telling = (term for term in telling_stems(value) if term.isalpha() and term not in SHOP_TALK)
    # By their beginnings, so that «стеклянный» finds «стекло».
    roots = {term[:ROOT_LETTERS] for term in said}
    return any(len(term) >= SHORTEST_VALUE_WORD and term[:ROOT_LETTERS] in roots for term in telling)


def _by_words(said: set[str], names: list[str]) -> list[str]:
    subjects = [named for named, asked in _SUBJECTS if any(term in asked for term in said)]
    shared = {name: said & set(stems(name)) for name in names}
    return [
        name
        for name in names
        if (shared[name] or any(term in named for named in subjects for term in stems(name)))
        # "Battery life" is asked, so "Battery type" is not.
        and not any(shared[name] and shared[name] < other for other in shared.values())
    ]


def _by_meaning(plain: str, names: list[str]) -> list[str]:
    # The vector of a lone word lies close to too many questions.
    names = [name for name in names if len(words(name)) > 1]
    if not names or all(term in SHOP_TALK or term.isdecimal() for term in telling_stems(plain)):
        return []
    closeness = np.array([_vector(name) for name in names]) @ _vector(plain)
    return [names[closeness.argmax()]] if closeness.max() >= CLOSE_IN_MEANING else []


@lru_cache(maxsize=1024)
def _vector(text: str) -> Vectors:
    vector: Vectors = embed([text])[0]
    return vector
