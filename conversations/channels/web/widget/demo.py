"""What the demo shop's page shows. Its words are in demo.yaml."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from language.formats import format_money
from policies.catalogue.models import Product
from routing.rulebook.schema import Rulebook


def showcase(book: Rulebook, products: list[Product], language: str) -> dict[str, Any]:
    pages = _content()["pages"]
    words = pages.get(language, pages["en"])
    shelf = [
        {
            "name": product.name_in(language),
            "price": format_money(product.price, book.business.currency, language),
            "in_stock": product.in_stock,
            "picture": picture,
            "question": words["product_question"].format(product.name_in(language)),
        }
        for picture, product in _pictured(products)
    ]
    languages = {code: spoken.title for code, spoken in book.languages.items() if code in pages}
    return {"words": words, "shelf": shelf, "languages": languages}


def _pictured(products: list[Product]) -> Iterator[tuple[str, Product]]:
    for word, picture in _content()["pictures"].items():
        if product := next((one for one in products if word in one.name_in("en").lower()), None):
            yield picture, product


@cache
def _content() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("demo.yaml").read_text(encoding="utf-8")))
