"""HTML as blocks of plain text that keep its lists, steps, tables and links."""

import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from urllib.parse import urljoin

from selectolax.lexbor import LexborNode

from policies.knowledge.documents.blocks import QUESTION_LEVEL, Block
from policies.knowledge.documents.page import NEVER_SHOWN, attribute, drop, drop_hidden, is_opener

HEADINGS = {f"h{level}": level for level in range(1, 7)}
PARAGRAPHS = {
    *("p", "div", "section", "article", "header", "aside", "blockquote", "figure", "figcaption"),
    *("details", "dl", "dd", "hr", "address", "caption"),
}
DEEPEST_INDENT = 4


def blocks_of(root: LexborNode, url: str = "", *, skip_menus: bool = False) -> list[Block]:
    """`skip_menus` leaves out what is nothing but links, and the teasers of other pages."""
    drop(root.css(NEVER_SHOWN))
    drop_hidden(root)
    return _Writer(url, skip_menus).write(root)


class _Writer:
    def __init__(self, url: str, skip_menus: bool) -> None:
        self._url, self._skip_menus = url, skip_menus
        self._blocks: list[Block] = []
        self._lines: list[str] = []
        self._line = self._marker = ""
        # The markers of each list or table that is open. Inside one, a new paragraph is only a new line.
        self._lists: list[Callable[[], str]] = []
        self._tabs: deque[str] = deque()
        self._open_links = self._open_cells = 0
        self._has_own_words = self._has_links = self._leaves_page = False
        self._is_teaser = self._has_content = False

    def write(self, root: LexborNode) -> list[Block]:
        # With a stack of its own, because unclosed tags nest too deep for recursion.
        ahead: list[LexborNode | Callable[[], None]] = [root]
        while ahead:
            if not isinstance(step := ahead.pop(), LexborNode):
                step()
            elif step.is_text_node:
                self._add(re.sub(r"\s+", " ", step.text_content or ""))
            elif step.is_element_node and (close := self._open(step)):
                ahead += [close, *reversed(list(step.iter(include_text=True)))]
        self._end_block()
        return self._blocks

    def _open(self, node: LexborNode) -> Callable[[], None] | None:
        """Gives what to do after the node's children, or None to skip them."""
        tag, role = node.tag, attribute(node, "role")
        if role == "tab":
            self._tabs.append(_one_line(node))
        elif (tag in HEADINGS or is_opener(node) or _is_bold_question(node)) and not self._open_cells:
            self._heading(node)
        elif tag == "pre":
            self._code(node)
        elif tag in ("ul", "ol", "table"):
            return self._open_list(node)
        elif tag in ("li", "tr"):
            self._end_line()
            indent = "  " * min(len(self._lists) - 1, DEEPEST_INDENT)
            self._marker = indent + (self._lists[-1]() if self._lists else "- ") if tag == "li" else ""
            return self._end_line
        elif tag in ("td", "th"):
            return self._open_cell(node)
        elif tag == "a" and (target := attribute(node, "href").strip()):
            self._open_links, self._has_links = self._open_links + 1, True
            self._leaves_page |= not target.startswith("#")
            return partial(self._close_link, node)
        elif tag in PARAGRAPHS or tag in HEADINGS:
            self._end_paragraph()
            if role == "tabpanel" and self._tabs:
                self._add(f"{self._tabs.popleft()}:")
                self._end_line()
            return self._end_paragraph
        elif tag == "br":
            self._end_line()
        elif tag == "img":
            # An icon inside a sentence stands for a word.
            if self._line.strip() and re.fullmatch(r"[^._/]{1,30}", alt := attribute(node, "alt")):
                self._add(f" {alt} ")
        elif tag != "button" or self._line.strip():
            return lambda: None
        return None

    def _heading(self, node: LexborNode) -> None:
        if not (text := _one_line(node).strip("#¶§ ")):
            return
        self._end_block()
        self._marker = ""
        self._is_teaser = self._skip_menus and node.tag != "h1" and self._leads_elsewhere(node, text)
        if self._is_teaser:
            return
        if node.tag == "h1" and not self._has_content:
            # Links above the title, such as "Back to the site", are the page's menu.
            self._blocks.clear()
        self._has_content = True
        anchors = (attribute(it, "id") for it in (node, node.css_first("[id]"), node.parent) if it)
        self._blocks.append(
            Block(text, HEADINGS.get(node.tag or "", QUESTION_LEVEL), next(filter(None, anchors), ""))
        )

    def _leads_elsewhere(self, heading: LexborNode, text: str) -> bool:
        link = heading.css_first("a[href]:not([href*='#']):not([href^=javascript])")
        return bool(self._open_links or (link and _one_line(link) == text))

    def _code(self, node: LexborNode) -> None:
        self._end_paragraph()
        for line_break in node.css("br"):
            line_break.replace_with("\n")
        # A comment in code must not read as a heading.
        self._lines += [
            re.sub("^#", " #", line.rstrip()) for line in node.text().splitlines() if line.strip()
        ]
        self._has_own_words = True
        self._end_paragraph()

    def _open_list(self, node: LexborNode) -> Callable[[], None]:
        self._end_paragraph()
        start = attribute(node, "start")
        numbers = count(int(start) if start.isdecimal() and len(start) < 6 else 1)
        self._lists.append((lambda: f"{next(numbers)}. ") if node.tag == "ol" else (lambda: "- "))

        def close() -> None:
            self._lists.pop()
            self._end_paragraph()

        return close

    def _open_cell(self, node: LexborNode) -> Callable[[], None]:
        # Old sites lay a whole page out in a table.
        if node.css_first("h1, h2, h3, table"):
            lists, self._lists = self._lists, []
            return lambda: setattr(self, "_lists", lists)
        if self._line.strip():
            self._line += " — "
        self._open_cells += 1
        return lambda: setattr(self, "_open_cells", self._open_cells - 1)

    def _close_link(self, node: LexborNode) -> None:
        target, text = attribute(node, "href").strip(), _one_line(node)
        with suppress(ValueError):
            address = "" if target.startswith("#") else urljoin(self._url, target)
            shown = re.sub(r"^(?:mailto|tel):([^?]*).*", r"\1", address)
            is_usable = address.startswith(("http://", "https://")) or shown != address
            if text and is_usable and _letters(shown) != _letters(text) and self._line.strip():
                self._line = (
                    f"{self._line.rstrip()} ({shown.replace(' ', '%20')}){' ' * self._line.endswith(' ')}"
                )
        self._open_links -= 1

    def _add(self, text: str) -> None:
        self._line += text.replace("\u200b", "")
        self._has_own_words |= not self._open_links and bool(_letters(text))

    def _end_line(self) -> None:
        if self._open_cells:
            self._line += " "
            return
        if text := " ".join(self._line.split()):
            self._lines.append(self._marker + text)
            self._marker = " " * len(self._marker)
        self._line = ""

    def _end_paragraph(self) -> None:
        if self._lists:
            self._end_line()
        else:
            self._end_block()
            self._marker = ""

    def _end_block(self) -> None:
        self._end_line()
        # "Download it here:" needs the link that follows.
        is_introduced = bool(self._blocks) and self._blocks[-1].text.endswith((":", "?"))
        # Links within the page, as in a table of contents, lead nowhere from a chat.
        is_menu = self._has_links and not self._has_own_words and (self._skip_menus or not self._leaves_page)
        if self._lines and not self._is_teaser and (is_introduced or not is_menu):
            self._blocks.append(Block("\n".join(self._lines)))
            self._has_content |= self._has_own_words
        self._lines, self._has_own_words, self._has_links, self._leaves_page = [], False, False, False


def _is_bold_question(node: LexborNode) -> bool:
    if node.tag != "p" or not (bold := node.css_first("b, strong")):
        return False
    return (text := _one_line(bold)).endswith("?") and text == _one_line(node)


def _one_line(node: LexborNode) -> str:
    return " ".join(node.text().replace("\u200b", "").split())


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text)
