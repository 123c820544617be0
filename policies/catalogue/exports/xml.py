"""Tells the XML exports apart. This runs in the sandbox."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree  # type: ignore[import-untyped]
from django.utils.translation import gettext as _

from policies.catalogue.exports import commerceml, yml
from policies.tables.files import File, unbundle
from policies.tables.problems import TableError
from policies.tables.sheets import Sheet

_XML_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:\?xml|yml_catalog)")


def is_xml(file: File) -> bool:
    return file.suffix in (".xml", ".zip") or bool(_XML_START.match(file.content))


def read_xml(file: File, wants_orders: bool) -> Sheet:
    roots = [_parse(part) for part in unbundle(file) if part.suffix != ".zip" and is_xml(part)]
    kinds = {root.tag for root in roots}
    if kinds == {commerceml.ROOT}:
        return commerceml.orders(roots) if wants_orders else commerceml.products(roots)
    if kinds == {yml.ROOT} and not wants_orders:
        return yml.products(roots)
    raise TableError(
        _("This is not a 1C exchange file or a YML feed of products. Import other files one by one.")
    )


def _parse(file: File) -> Element:
    try:
        root: Element = ElementTree.fromstring(file.content.lstrip())
    except (ParseError, ValueError, LookupError) as error:
        raise TableError(
            _("%(file)s is not well-formed XML: %(cause)s") % {"file": file.name, "cause": error}
        ) from None
    # 1C's namespace changes with its version.
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root
