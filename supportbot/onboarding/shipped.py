"""What the starter packs hold, to tell it from what staff have written."""

from functools import cache

from routing.packs import BASE, load_pack, pack_names
from routing.rulebook.schema import Rulebook


@cache
def base_pack() -> Rulebook:
    return load_pack(BASE)


@cache
def demo_packs() -> list[Rulebook]:
    return [load_pack(name) for name in pack_names() if name != BASE]


def has_own_name(book: Rulebook) -> bool:
    return book.business.name not in {"", *(pack.business.name for pack in [base_pack(), *demo_packs()])}
