"""Another program's export, rewritten under our own headers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from policies.tables.columns import plain_header
from policies.tables.files import Cell
from policies.tables.sheets import Line, Sheet, sheet_of


class Source(dict[str, Cell]):
    """A row by the layout's names. For a column that the file lacks, `get` gives None and `text` nothing."""

    line: Line

    def text(self, name: str) -> str:
        return str(self.get(name, ""))


# A row of the export, and the cells that it gives our columns. None leaves a column out.
Converted = tuple[Source, Mapping[str, Cell | None]]


@dataclass(frozen=True)
class Layout:
    program: str
    # The columns that it reads: each name with its headers, parted by bars, best first.
    headers: Mapping[str, str]
    # The names that together mark a file as this program's.
    marks: tuple[str, ...]
    convert: Callable[[list[Source]], Iterable[Converted]]


def in_our_layout(sheet: Sheet, layouts: Sequence[Layout]) -> Sheet:
    """The columns that the layout does not read stay as they are."""
    plain = [plain_header(header) for header in sheet.headers]
    for layout in layouts:
        found = {
            name: places
            for name, headers in layout.headers.items()
            if (places := [plain.index(it) for it in map(plain_header, headers.split("|")) if it in plain])
        }
        if found.keys() >= set(layout.marks):
            return _convert(sheet, layout, found)
    return sheet


def _convert(sheet: Sheet, layout: Layout, found: dict[str, list[int]]) -> Sheet:
    sources = []
    for line in sheet.lines:
        source = Source({name: cell for name, at in found.items() if (cell := line.cell(at[0])) is not None})
        source.line = line
        sources.append(source)
    converted = list(layout.convert(sources))
    ours = sheet_of((source.line.place, cells) for source, cells in converted)
    used = {place for places in found.values() for place in places}
    rest = [at for at, header in enumerate(sheet.headers) if at not in used and header not in ours.headers]
    lines = [
        # Cells past the headers are kept, so that a row with a stray delimiter is still refused.
        Line(
            line.place, [*line.cells, *map(source.line.cell, rest), *source.line.cells[len(sheet.headers) :]]
        )
        for line, (source, _cells) in zip(ours.lines, converted, strict=True)
    ]
    note = _("Read as an export from %(program)s.") % {"program": layout.program}
    headers = [*ours.headers, *(sheet.headers[at] for at in rest)]
    return Sheet(headers, lines, notes=[*sheet.notes, note], settled=tuple(ours.headers))
