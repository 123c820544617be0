"""Documents as one sheet of articles."""

import io
import re
from collections.abc import Callable, Iterator
from datetime import date
from pathlib import PurePath
from typing import Any

from django.utils.translation import gettext as _
from selectolax.lexbor import LexborHTMLParser

from policies.knowledge.columns import COLUMNS
from policies.knowledge.documents.blocks import LONGEST_TITLE, Block, articles_in
from policies.knowledge.documents.html import blocks_of
from policies.knowledge.documents.markdown import split_front_matter, to_html
from policies.knowledge.documents.page import attribute, content_of
from policies.tables.columns import column_named, plain_header
from policies.tables.files import File, decode, open_archive, unbundle
from policies.tables.problems import TableError
from policies.tables.sheets import Sheet, sheet_of
from policies.tables.visibility import VISIBILITY_COLUMNS

MAX_CHARACTERS = 2_000_000

# A document's text, and what it says of itself under the columns' headers.
Document = tuple[list[Block], dict[str, str]]


def read_documents(bundle: File, code_page: str, today: date) -> Sheet:
    records: list[tuple[str, dict[str, str]]] = []
    unread = []
    for file in unbundle(bundle):
        if file.suffix in READERS and (found := list(_articles(file, code_page, today))):
            records += found
        elif file.suffix in (*READERS, ".csv", ".xlsx"):
            unread.append(PurePath(file.name).name)
    if not records:
        raise TableError(_("The file has no text. A scanned page is only a picture."))
    sheet = sheet_of(records)
    sheet.is_plain_text = True
    if unread:
        sheet.notes.append(_("No article came from: %(files)s.") % {"files": ", ".join(unread[:20])})
    return sheet


def page_details(page: LexborHTMLParser) -> dict[str, str]:
    places = {
        "language": ("html", "lang"),
        "url": ("link[rel=canonical][href^=http]", "href"),
        "audiences": ("meta[name=audiences i], meta[name=audience i], meta[name=groups i]", "content"),
    }
    found = {
        key: attribute(tag, name)
        for key, (selector, name) in places.items()
        if (tag := page.css_first(selector))
    }
    title = page.css_first("head > title")
    return {
        key: value
        for key, value in (found | {"title": title.text() if title else ""}).items()
        if value.strip()
    }


def _articles(file: File, code_page: str, today: date) -> Iterator[tuple[str, dict[str, str]]]:
    path = PurePath(file.name)
    try:
        blocks, details = READERS[file.suffix](file.content, code_page)
    except TableError as error:
        error.problems = error.args = tuple(f"{path.name}: {problem}" for problem in error.problems)
        raise
    if not details.pop("publishdate", "")[:10] <= today.isoformat() < details.pop("expirydate", "9999")[:10]:
        details["unpublished"] = "true"
    title = " ".join(details.pop("title", "").split())
    for text in articles_in(blocks, title or path.stem, is_file_name=not title):
        cells = details | {"title": text.title, "body": text.body, "file": path.stem}
        if text.part_of:
            cells["part_of"] = text.part_of[:LONGEST_TITLE]
        if text.anchor and "url" in details:
            cells["url"] += f"#{text.anchor}"
        yield f"“{text.title[:60]}”", cells


def _html(content: bytes, code_page: str) -> Document:
    page = LexborHTMLParser(_text(content, code_page))
    details, root = page_details(page), content_of(page)
    return blocks_of(root, details.get("url", "")) if root else [], details


def _markdown(content: bytes, code_page: str) -> Document:
    front, text = split_front_matter(re.sub(r"\r\n?", "\n", _text(content, code_page)))
    details = dict(_front_matter_cells(front))
    # Generators use `url` for a path on the site, which is no link.
    if not details.get("url", "").startswith("http"):
        details.pop("url", None)
    return _body_blocks(to_html(text), details.get("url", "")), details


def _front_matter_cells(front: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in front.items():
        column = column_named(name, COLUMNS)
        parting = "\n" if column and column.key == "questions" else ", "
        cell = parting.join(map(str, value)) if isinstance(value, list) else str(value).strip()
        if cell and column and column.key != "body":
            yield column.key, cell
        elif cell and (
            column_named(name, VISIBILITY_COLUMNS) or plain_header(name) in ("publishdate", "expirydate")
        ):
            yield plain_header(name), cell


def _docx(content: bytes, code_page: str) -> Document:
    import mammoth  # type: ignore[import-untyped]

    def convert() -> list[Block]:
        open_archive(content)
        no_pictures = mammoth.images.img_element(lambda image: {})
        html = mammoth.convert_to_html(
            io.BytesIO(content), style_map="p.Title => h1:fresh", convert_image=no_pictures
        )
        return _body_blocks(html.value, "")

    return _unless_damaged(convert), {}


def _pdf(content: bytes, code_page: str) -> Document:
    from policies.knowledge.documents.pdf import pdf_blocks

    return _unless_damaged(lambda: pdf_blocks(content)), {}


def _unless_damaged(read: Callable[[], list[Block]]) -> list[Block]:
    try:
        return read()
    except (TableError, MemoryError):
        raise
    except Exception:  # Both libraries pass on whatever their parsers raise.
        raise TableError(_("The file is damaged or has a password.")) from None


def _body_blocks(html: str, url: str) -> list[Block]:
    return blocks_of(body, url) if (body := LexborHTMLParser(html).body) else []


def _text(content: bytes, code_page: str) -> str:
    if len(text := decode(content, code_page)) > MAX_CHARACTERS:
        raise TableError(
            _("The text is longer than %(size)d characters. Split it up.") % {"size": MAX_CHARACTERS}
        )
    return text


READERS: dict[str, Callable[[bytes, str], Document]] = {
    **dict.fromkeys([".md", ".markdown", ".mdx"], _markdown),
    **dict.fromkeys([".html", ".htm"], _html),
    ".pdf": _pdf,
    ".docx": _docx,
}
