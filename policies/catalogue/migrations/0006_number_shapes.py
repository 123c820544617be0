from collections import defaultdict
from typing import Any

from django.db import migrations

from language.order_numbers import shape_of

CHUNK = 900


def fill_shapes(apps: Any, schema_editor: Any) -> None:
    records = apps.get_model("catalogue", "Record").objects.using(schema_editor.connection.alias)
    by_shape = defaultdict(list)
    for pk, number in records.values_list("pk", "number").iterator():
        by_shape[shape_of(number)].append(pk)
    for shape, pks in by_shape.items():
        for start in range(0, len(pks), CHUNK):
            records.filter(pk__in=pks[start : start + CHUNK]).update(number_shape=shape)


class Migration(migrations.Migration):
    dependencies = [("catalogue", "0005_record_kinds")]

    operations = [migrations.RunPython(fill_shapes, migrations.RunPython.noop)]
