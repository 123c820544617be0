"""What the exports share in describing variants."""

from collections import Counter
from collections.abc import Iterable, Mapping
from hashlib import sha256

from django.utils.text import slugify

LONGEST_SKU = 64


def as_pairs(pairs: Mapping[str, str]) -> str:
    """For the `options` and `attributes` columns."""
    named = (
        (" ".join(name.replace(":", " ").split()), " ".join(value.split())) for name, value in pairs.items()
    )
    return "\n".join(
        f"{name}: {value.replace(';', ',').replace('|', ',')}" for name, value in named if name and value
    )


def distinct_skus(records: Iterable[tuple[str, str]]) -> list[str]:
    """From each record's SKU and its id in the other program. An SKU may be empty, or shared by variants."""
    listed = list(records)
    counts = Counter(sku for sku, _own_id in listed)
    return [sku if sku and counts[sku] == 1 else made_up_sku(sku, own_id) for sku, own_id in listed]


def made_up_sku(sku: str, own_id: str) -> str:
    code = slugify(own_id, allow_unicode=True)
    if code and not sku and len(code) <= LONGEST_SKU and code == own_id:
        return code
    return f"{(sku or code)[: LONGEST_SKU - 9]}-{sha256(own_id.encode()).hexdigest()[:8]}"
