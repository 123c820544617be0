"""The kinds of words that matter when people ask for goods, as stems."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

from spellchecker import SpellChecker

from language.inflection import stem
from language.ru import is_russian, russian
from language.words import stems


class Words:
    """Stemmed at first use, as the Russian dictionary takes a while to load."""

    def __init__(self, listed: str) -> None:
        self._listed = listed

    def __iter__(self) -> Iterator[str]:
        return iter(_stemmed(self._listed))

    def __contains__(self, term: str) -> bool:
        return term in _stemmed(self._listed)


@cache
def _stemmed(listed: str) -> frozenset[str]:
    return frozenset(stems(listed))


# Describe a thing without saying what it is. Russian adjectives are known by their form.
MODIFIERS = Words("""
    black white red blue green yellow grey gray pink silver gold brown beige purple small large big compact
    mini max pro plus lite ultra air new classic smart electric digital portable wireless wired cordless
    bluetooth usb led wooden glass steel stainless plastic metal cotton leather ceramic soft plush kids baby
    waterproof rechargeable set pack piece cm mm kg ml gb inch набор комплект штука шт см мм кг мл гб
""")
# Too broad to name a product while the message holds something more exact.
BROAD = Words("""
    gift present home kitchen sport travel child machine maker подарок дом кухня спорт ребенок машина
""")
GIFT = Words("gift present подарок подарить")
MACHINES = Words("machine maker машина машинка")
ACCESSORIES = Words("""
    case cover stand holder strap bag cable charger adapter filter bulb refill pad head remote descaler
    чехол подставка держатель ремешок сумка кабель зарядка адаптер фильтр лампочка насадка пульт амбушюры
""")
SHOP_TALK = Words("""
    price cost stock available availability sell buy order shop store item product model option choose kind
    recommend suggest advise show find search compare difference better best cheap cheaper cheapest budget
    other another else similar first second third last both either versus vs around less below within up
    shipping postage included hes shes he's she's im ive thats whats theres
    warranty guarantee delivery now today currently right info information detail spec feature link
    rub ruble rouble dollar euro thousand k year old son daughter wife husband mum mom dad friend boy girl
    цена стоить стоимость почем наличие продавать продаваться купить заказать магазин товар модель вариант
    выбрать посоветовать порекомендовать показать найти искать подобрать сравнить разница отличаться лучше
    хороший дешевый дешевле подешевле недорогой бюджет другой похожий первый второй третий последний оба
    гарантия доставка сейчас сегодня информация характеристика ссылка склад продажа
    рубль руб р тысяча тыс предел
    nephew niece grandson granddaughter birthday племянник племянница внук внучка рождение
    год лет сын дочь дочка жена муж мама папа друг мальчик девочка
""")
WANTING = Words("""
    sell carry stock buy need want looking recommend suggest show find any got
    продавать продаваться купить нужен нужно хотеть искать посоветовать подобрать показать есть бывать
""")
SELLING = Words("sell carry stock buy продавать продаваться купить")
PRONOUNS = Words("it its it's they them their он она оно они него нее них нем ней ним его ее их")
COMPARING = Words("compare versus vs difference differ better than сравнить разница отличаться отличие лучше")
CHOOSING = Words("which какой который что")
OR = Words("or than или чем")
JOINING = Words("and or и или либо")
OTHERS = Words(
    "other another else similar alternative cheaper другой похожий аналог дешевле подешевле попроще"
)
CHEAPER = Words("cheap cheaper cheapest дешевый дешевле подешевле попроще недорогой")
# What follows these is the circumstance, not the thing asked for.
ASIDE = Words("my our with without for from мой наш с со без для к от")
WITH = Words("with с со")
PURPOSE = Words("for with without in для к с со без на из")
NEGATIVE = Words("no none нет")
SYNONYMS = {"present": "gift", "telephone": "phone", "kid": "child", "подарить": "подарок"}


@cache
def _english() -> dict[str, str]:
    """One string for each two first letters, since the checker's own table of these words takes 30 MB."""
    alike = groupby(sorted(SpellChecker()), key=lambda word: word[:2])
    return {start: "\n".join(["", *listed, ""]) for start, listed in alike}


@lru_cache(maxsize=4096)
def is_dictionary_word(word: str) -> bool:
    if is_russian(word):
        return bool(russian().word_is_known(word))
    return f"\n{word.lower()}\n" in _english().get(word[:2].lower(), "")


def is_negative(value: str) -> bool:
    return any(term in NEGATIVE for term in stems(value))


def is_modifier(word: str) -> bool:
    return stem(word) in MODIFIERS or (is_russian(word) and stem(word).endswith(("ый", "ий", "ской", "ной")))
