"""Tells a record's number from other codes by the shapes of the numbers on file."""

from language.order_numbers import shape_of
from policies.catalogue.models import Product, Record
from policies.records.models import RecordKind
from routing.tools.types import CodeLookup, Found


def look_up_codes(lookup: CodeLookup) -> Found:
    samples = RecordKind.objects.exclude(sample_numbers="").values_list("key", "sample_numbers")
    kinds = {shape_of(number): key for key, numbers in samples for number in numbers.split(",")}
    for shape in set(map(shape_of, lookup.codes)) - kinds.keys():
        for kind in Record.objects.filter(number_shape=shape).values_list("kind", flat=True)[:1]:
            kinds[shape] = kind
    return Found(
        number_kinds={code: kinds[shape_of(code)] for code in lookup.codes if shape_of(code) in kinds},
        skus=tuple(Product.objects.filter(sku__in=lookup.codes).values_list("sku", flat=True)),
    )
