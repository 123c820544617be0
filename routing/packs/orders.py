"""Orders, for rules that did not begin as the shop pack."""

from routing.packs import pack_file
from routing.rulebook.schema import Rulebook
from routing.upgrade.merge import in_languages


def with_orders(book: Rulebook) -> Rulebook:
    """The shop pack's kind and its phrases, wherever the book has none of its own."""
    content = book.model_dump(mode="json")
    for section, rules in in_languages(pack_file("shop", "orders.yaml"), book.languages).items():
        content[section] |= {key: rule for key, rule in rules.items() if key not in content[section]}
    return Rulebook.model_validate(content)
