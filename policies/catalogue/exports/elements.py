"""An XML element's content as a cell."""

import math
import re
from decimal import Decimal
from xml.etree.ElementTree import Element

from policies.tables.files import Cell


def text(element: Element, path: str) -> str:
    return " ".join((element.findtext(path) or "").split())


def number(written: str) -> Cell:
    """These formats never mark thousands, so 1.500 is not in doubt. Anything else is left to the column."""
    return Decimal(written.replace(",", ".")) if re.fullmatch(r"-?\d{1,15}(?:[.,]\d+)?", written) else written


def stock(counts: list[str]) -> Cell | None:
    """The sum over warehouses. Goods sold by weight are rounded up."""
    figures = [number(count) for count in counts if count]
    if unread := [figure for figure in figures if isinstance(figure, str)]:
        return unread[0]
    return Decimal(math.ceil(sum(map(Decimal, map(str, figures))))) if figures else None
