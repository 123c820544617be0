"""Each pack as it was when a rulebook last took from it. `Rulebook.pack` names that version."""

import json
import lzma
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from routing.models import PackVersion
from routing.packs import BASE, pack_file, pack_name
from routing.rulebook.schema import Rulebook
from routing.rulebook.walk import rules_in

# The first release recorded no baseline, so its packs are kept here. This file never changes.
FIRST_RELEASE = Path(__file__).with_name("first_release.json.xz")
# With less of a pack's own rules than this share, a rulebook is taken to have begun as the base pack.
LEAST_SHARE = 1 / 3


class Baseline(BaseModel):
    name: str
    book: Rulebook
    # As the pack's scenarios.yaml gives them.
    scenarios: dict[str, Any]


def baseline_from(pack: Rulebook) -> Baseline:
    name = pack_name(pack)
    return Baseline(name=name, book=pack, scenarios=pack_file(name, "scenarios.yaml"))


def remember(pack: Rulebook) -> None:
    baseline = baseline_from(pack).model_dump_json()
    PackVersion.objects.get_or_create(key=pack.pack, defaults={"baseline": baseline})


def baseline_of(book: Rulebook) -> Baseline | None:
    """None for a file from a version that this install never ran."""
    if not book.pack:
        return _first_release(book)
    stored = PackVersion.objects.filter(key=book.pack).first()
    return Baseline.model_validate_json(stored.baseline) if stored else None


def _first_release(book: Rulebook) -> Baseline:
    packs = [
        Baseline.model_validate(pack) for pack in json.loads(lzma.decompress(FIRST_RELEASE.read_bytes()))
    ]
    base = next(pack for pack in packs if pack.name == BASE)
    held, common = dict(rules_in(book)).keys(), dict(rules_in(base.book)).keys()

    def share_held(pack: Baseline) -> float:
        own = dict(rules_in(pack.book)).keys() - common
        return len(own & held) / len(own) if own else LEAST_SHARE

    return max(packs, key=share_held)
