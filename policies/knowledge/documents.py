"""Articles from Markdown and HTML. Each top-level heading starts one, and its text is made plain."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import yaml
from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt

from policies.knowledge.columns import COLUMNS
from policies.tables.importer import Values
from policies.tables.problems import TableError
from policies.tables.read import column_named

MAX_CHARACTERS = 2_000_000
_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|\Z)", re.DOTALL)
_HTML_BODY = re.compile(r"<(?:p|div|ul|ol|h[1-6])[\s>].*>", re.DOTALL | re.IGNORECASE)
_NOT_CONTENT = {
    "head",
    "title",
    "script",
    "style",
    "template",
    "noscript",
    "nav",
    "footer",
    "aside",
    "button",
    "svg",
}
_BLOCKS = ["p", "div", "section", "ul", "ol", "table", "blockquote", "pre", "dl", "details", "hr"]
_HEADINGS = ["h2", "h3", "h4", "h5", "h6", "summary", "dt"]
# The text cannot hold this once its white space is collapsed.
_TITLE_MARK = "\f"


def markdown_articles(text: str, fallback_title: str) -> list[Values]:
    text = re.sub(r"\r\n?", "\n", _within_limit(text))
    front = _FRONT_MATTER.match(text)
    html = MarkdownIt().enable("table").render(text[front.end() :] if front else text)
    details = _front_matter(front[1]) if front else {}
    return _articles(BeautifulSoup(html, "html.parser"), details.pop("title", fallback_title), details)


def html_articles(text: str, fallback_title: str) -> list[Values]:
    page = BeautifulSoup(_within_limit(text), "html.parser")
    places = {
        "language": ("html", "lang"),
        "url": ("link[rel=canonical]", "href"),
        "audiences": ("meta[name=audiences i], meta[name=audience i], meta[name=groups i]", "content"),
    }
    details = {
        key: str(tag[attribute])
        for key, (selector, attribute) in places.items()
        if (tag := page.select_one(selector)) and tag.get(attribute)
    }
    return _articles(page, " ".join(page.title.get_text().split()) if page.title else fallback_title, details)


def without_markup(body: str) -> str:
    """A help centre exports its answers as HTML. Text that only mentions a tag is left alone."""
    if not _HTML_BODY.fullmatch(body):
        return body
    return _plain_text(BeautifulSoup(body, "html.parser")).replace(_TITLE_MARK, "\n").strip()


def _within_limit(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise TableError(
            _("The text is longer than %(size)d characters. Split it up.") % {"size": MAX_CHARACTERS}
        )
    return text


def _front_matter(text: str) -> Values:
    try:
        loaded: Any = yaml.load(text, Loader=yaml.BaseLoader)
        named = ((column_named(name, COLUMNS), value) for name, value in loaded.items() if value)
        known = {column.key: value for column, value in named if column and column.key != "body"}
        return {
            key: ", ".join(value) if isinstance(value, list) else value.strip()
            for key, value in known.items()
        }
    except (yaml.YAMLError, AttributeError, TypeError, RecursionError):
        raise TableError(
            _("The block between the --- lines at the top must hold lines like “language: en”.")
        ) from None


def _articles(page: BeautifulSoup, first_title: str, details: Values) -> list[Values]:
    opening, *titled = _plain_text(page.find("main") or page).split(_TITLE_MARK)
    parts = [(first_title, opening), *zip(titled[::2], titled[1::2], strict=True)]
    return [
        {"title": " ".join(title.split()), "body": body.strip(), **details}
        for title, body in parts
        if body.strip()
    ]


def _plain_text(root: Tag) -> str:
    text = re.sub(r" *\n *", "\n", re.sub(" +", " ", "".join(_pieces(root))))
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^(•|#|\d+\.)\n+", r"\1 ", text))


def _pieces(root: Tag) -> Iterator[str]:
    """With a stack of its own, because unclosed tags nest too deep for recursion."""
    ahead: list[PageElement | str] = [root]
    listed: Counter[int] = Counter()
    while ahead:
        node = ahead.pop()
        if isinstance(node, Tag):
            if node.name not in _NOT_CONTENT and not node.has_attr("hidden"):
                before, after = _marks(node, listed)
                ahead += [after, *reversed(node.contents), before]
        elif isinstance(node, PageElement):
            # A comment's text is empty.
            yield re.sub(r"\s+", " ", node.get_text())
        else:
            yield node


def _marks(tag: Tag, listed: Counter[int]) -> tuple[str, str]:
    """What stands for the tag in plain text, before and after its content."""
    if tag.name == "h1":
        return ("", "") if tag.find_parent("h1") else (_TITLE_MARK, _TITLE_MARK)
    if tag.name in _HEADINGS:
        return "\n\n# ", "\n\n"
    if tag.name == "li":
        holder = tag.find_parent(["ol", "ul"])
        listed[id(holder)] += 1
        return f"\n{listed[id(holder)]}. " if holder and holder.name == "ol" else "\n• ", ""
    if tag.name in ("td", "th"):
        return " — " if tag.find_previous_sibling(["td", "th"]) else "\n", ""
    if (
        tag.name == "a"
        and (link := str(tag.get("href"))).startswith("http")
        and link != tag.get_text().strip()
    ):
        return "", f" ({link})"
    return ("\n\n", "\n\n") if tag.name in _BLOCKS else ("\n" * (tag.name == "br"), "")
