"""Times are tallied in buckets a tenth apart, so that days add up and a percentile is within 5 %."""

import math
from collections.abc import Mapping

from django.utils.formats import number_format
from django.utils.translation import gettext as _

GROWTH = 1.1


def bucket(milliseconds: float) -> str:
    return str(round(math.log(max(milliseconds, 1), GROWTH)))


def percentile(buckets: Mapping[str, int], share: float) -> float | None:
    """In milliseconds."""
    wanted, seen = share * sum(buckets.values()), 0
    for key in sorted(buckets, key=int):
        seen += buckets[key]
        if seen and seen >= wanted:
            return GROWTH ** int(key)
    return None


def spoken(milliseconds: float | None) -> str:
    if milliseconds is None:
        return "—"
    units = ((3_600_000, _("%s h")), (60_000, _("%s min")), (1000, _("%s s")), (0, _("%s ms")))
    size, pattern = next(unit for unit in units if milliseconds >= unit[0])
    amount = milliseconds / (size or 1)
    decimals = int(bool(size) and amount < 10)
    return pattern % number_format(round(amount, decimals), decimals)
