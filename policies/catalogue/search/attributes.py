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
    battery runtime аккумулятор батарея автономность: playtime заряд подзарядка разряжаться;
    waterproof water влагозащита водозащита водонепроницаемость: rain sweat splash swim shower wet
        вода влага дождь душ плавать промокать мочить намочить водонепроницаемый водостойкий;
    size dimensions height width length размер габариты высота ширина длина: big bigger tall wide;
    capacity volume объем емкость вместимость: litre liter hold mah литр вмещать вмещаться;
    power wattage мощность: watt powerful ватт мощный;
    colour color цвет: расцветка;
    material материал состав: plastic metal steel пластик металл сталь;
    age возраст: toddler малыш;
    connection connectivity подключение: bluetooth wifi подключаться блютуз;
    noise шум шумоподавление: loud quiet noisy anc шумный громкий тихий шуметь шумодав;
    memory storage память: gb gigabyte ram гб гигабайт;
    screen display экран дисплей: inch diagonal дюйм диагональ;
    camera камера: megapixel мегапиксель;
    microphone микрофон: mic;
    range дальность: far distance далеко расстояние;
    ports разъемы: usb hdmi порт;
    warranty гарантия: guarantee гарантийный;
    care уход: wash washable dishwasher стирать стирка мыть
"""
_SUBJECTS = [(Words(entry.partition(":")[0]), Words(entry)) for entry in _SUBJECT_WORDS.split(";")]
# Questions whose single words are too common to go by, and a word that stands for each.
_PHRASES = {
    r"how long .*\b(?:last|run|work|play)|(?:one|single|per|a) charge\b": "battery",
    r"(?:сколько|долго) .*\b(?:работа|держ|хвата)": "battery",
    r"made (?:of|from|out)|из чего": "material",
    r"\bin (?:black|white|red|blue|green|pink|grey|silver)\b": "colour",
    r"how much water|сколько воды": "capacity",
    r"how old|years? old|(?:скольк\w+|\d+) (?:лет|года)": "age",
}
CLOSE_IN_MEANING = 0.6
MOST_ASKED = 3


def is_attribute_word(word: str) -> bool:
    return any(stem(word) in asked for _named, asked in _SUBJECTS)


def asked_attributes(query: str, product: Product, language: str, naming: set[str]) -> tuple[str, ...]:
    """`naming` holds the stems that named the products: "power bank" does not ask about power."""
    names = list(product.attributes_in(language))
    plain = " ".join(word for word in words(query) if stem(word) not in naming)
    said = set(telling_stems(plain)) | {
        stem(word) for phrase, word in _PHRASES.items() if re.search(phrase, plain)
    }
    if not (names and said):
        return ()
    return tuple(_by_words(said, names) or _by_meaning(plain, names))[:MOST_ASKED]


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
