"""Orders, for rules that did not begin as the shop pack."""

from functools import cache

from policies.records.schema import ORDER
from policies.schema import lines
from routing.packs import pack_file
from routing.rulebook.schema import Rulebook
from routing.upgrade.merge import in_languages


def with_orders(book: Rulebook) -> Rulebook:
    """The shop pack's kind and its phrases, wherever the book has none of its own."""
    content = book.model_dump(mode="json")
    for section, rules in in_languages(pack_file("shop", "orders.yaml"), book.languages).items():
        content[section] |= {key: rule for key, rule in rules.items() if key not in content[section]}
    return Rulebook.model_validate(content)


def record_names(book: Rulebook) -> tuple[str, ...]:
    """What customers call a record. Any install may store orders, so the shop's words stand in for those."""
    phrases = {key: kind.phrases for key, kind in book.record_kinds.items() if kind.phrases}
    return tuple(lines("\n".join(({ORDER: _shop_phrases()} | phrases).values())))


@cache
def _shop_phrases() -> str:
    return str(pack_file("shop", "orders.yaml")["record_kinds"][ORDER]["phrases"])
