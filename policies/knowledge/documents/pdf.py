"""A PDF's text. It has no paragraphs or headings, only lines, so those are told by size and spacing."""

import io
import logging
import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader

from policies.knowledge.documents.blocks import QUESTION_LEVEL, Block

HEADING_SCALE = 1.12
# Lines further apart than this many font sizes are in different paragraphs.
PARAGRAPH_GAP = 1.65
_BULLET = re.compile(r"^[•◦▪●■–\uf0b7-]\s*")
_STEP = re.compile(r"- |\d{1,2}[.)] ")

logging.getLogger("pypdf").setLevel(logging.ERROR)


class _Line(NamedTuple):
    text: str
    size: float
    height: float
    is_bold: bool


def pdf_blocks(content: bytes) -> list[Block]:
    pages = [list(_lines(page)) for page in PdfReader(io.BytesIO(content)).pages]
    lines = _without_page_edges(pages)
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    usual = max(sizes, key=sizes.__getitem__, default=0)
    larger = sorted((size for size in sizes if size >= usual * HEADING_SCALE), reverse=True)
    blocks = []
    for first, text in _paragraphs(lines):
        if first.size in larger:
            blocks.append(Block(text, min(larger.index(first.size) + 1, 6)))
        else:
            is_question = text.endswith("?") and (first.is_bold or text == first.text)
            blocks.append(Block(text, QUESTION_LEVEL if is_question else 0))
    return blocks


def _lines(page: PageObject) -> Iterator[_Line]:
    pieces: list[_Line] = []

    def visit(text: str, outer: Any, inner: Any, font: Any, size: float) -> None:
        scale = math.hypot(*outer[2:4]) * math.hypot(*inner[2:4])
        height = inner[4] * outer[1] + inner[5] * outer[3] + outer[5]
        is_bold = "bold" in str((font or {}).get("/BaseFont", "")).lower()
        pieces.extend(
            _Line(part, round(size * scale, 1), height, is_bold) for part in re.split("(\n)", text) if part
        )

    page.extract_text(visitor_text=visit)
    start = 0
    for end in [*(place for place, piece in enumerate(pieces) if piece.text == "\n"), len(pieces)]:
        line, start = pieces[start:end], end + 1
        if text := " ".join("".join(piece.text for piece in line).replace("\0", "").split()):
            yield max(line, key=lambda piece: len(piece.text.strip()))._replace(text=_BULLET.sub("- ", text))


def _without_page_edges(pages: list[list[_Line]]) -> list[_Line]:
    """A running head or a page number is the same on most pages, but for its digits."""

    def shape(line: _Line) -> tuple[str, int]:
        return re.sub(r"\d+", "", line.text), round(line.height)

    edges = Counter(key for page in pages for key in set(map(shape, page[:2] + page[-2:])))
    return [line for page in pages for line in page if edges[shape(line)] <= max(len(pages) / 2, 1)]


def _paragraphs(lines: list[_Line]) -> Iterator[tuple[_Line, str]]:
    """Each with its first line."""
    start, text = 0, ""
    for place, line in enumerate(lines):
        if place and _starts_paragraph(lines[place - 1], line):
            yield lines[start], text
            start, text = place, ""
        text += ("\n" if _STEP.match(line.text) else " ") * bool(text) + line.text
    if text:
        yield lines[start], text


def _starts_paragraph(before: _Line, line: _Line) -> bool:
    if before.size != line.size or before.is_bold != line.is_bold or before.text.endswith("?"):
        return True
    gap = before.height - line.height
    is_apart = gap > PARAGRAPH_GAP * line.size or (gap < 0 and before.text.endswith((".", "!")))
    return is_apart and not _STEP.match(line.text)
