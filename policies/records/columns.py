"""The columns that kinds of record add to a file or a live connection."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from policies.catalogue.columns import as_lines
from policies.records.models import RecordKind
from policies.records.schema import FieldType
from policies.tables.cells import as_date, as_text
from policies.tables.columns import Column, meanings

PARSERS = {FieldType.TEXT: as_text, FieldType.DATE: as_date, FieldType.LIST: as_lines}


def field_columns(kind: RecordKind) -> dict[str, Column]:
    return {
        field.key: Column(
            field.key, tuple(field.title.values()), parse=PARSERS[FieldType(field.type)], title=str(field)
        )
        for field in kind.fields.all()
    }


def stage_titles(kind: RecordKind) -> dict[str, str]:
    return {stage.key: str(stage) for stage in kind.stages.all()}


def stage_meanings(kinds: Iterable[RecordKind]) -> dict[str, str]:
    """A stage's own key is never taken for another's spelling."""
    stages = [stage for kind in kinds for stage in kind.stages.all()]
    spelt = {
        spelling: meaning
        for stage in stages
        for spelling, meaning in meanings(
            {stage.key: ",".join([*stage.title.values(), stage.spellings])}
        ).items()
        if spelling
    }
    return spelt | meanings({stage.key: stage.key for stage in stages})


def kind_column() -> Column:
    return Column("kind", ("вид записи",), title=_("Kind of record"))
