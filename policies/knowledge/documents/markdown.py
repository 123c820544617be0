"""Markdown as site generators extend it, and cells that may hold Markdown or HTML."""

import json
import re
import tomllib
from typing import Any

import yaml
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from policies.knowledge.documents.blocks import as_text
from policies.knowledge.documents.html import blocks_of
from policies.tables.problems import TableError

_FRONT_MATTER = re.compile(
    r"\A\s*(---|\+\+\+)[ \t]*\n(.*?)^\1[ \t]*$|\A\s*(\{\s*\".*?^\})", re.DOTALL | re.MULTILINE
)
_FENCED_CODE = re.compile(r"(^[ \t]*```.*?^[ \t]*```|`[^`\n]+`)", re.DOTALL | re.MULTILINE)
# The generators' own markup, each with what stands for it.
_EXTENSIONS = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in [
        (r"(?s)\{%-?\s*comment\s*-?%\}.*?\{%-?\s*endcomment\s*-?%\}|\{/\*.*?\*/\}", ""),
        (r"^import .* from ['\"].*['\"];?$", ""),
        (r"^[ \t]*:{3,}[ \t]*\{?[\w-]*\}?[ \t]*\[?([^\]\n]*)\]?[ \t]*$", r"\n\1\n"),
        (r"^(?:!!!|\?\?\?\+?) +\w+(?: +\"(.*)\")?[ \t]*\n+ +", r"\n\1\n\n"),
        (r"(!\[[^\]\n]*\]\([^)\n]*\))\{[^{}\n]*\}", r"\1"),
        # Editors allow spaces in a picture's path, and the standard does not.
        (r"!\[[^\]\n]*\]\((?!<)[^)\n]* [^)\n]*\)", ""),
        # Generators read Markdown right under a tag, and the standard does only after an empty line.
        (r"^(<\w[^<>\n]*>)[ \t]*\n(?=[^\s<])", r"\1\n\n"),
        (r"^(?:##+ .*\n+)?[-*] .*\n\{:toc\}$", ""),
        (r"^\{\{ *\w+ *\| *markdownify *\}\}[ \t]*$", ""),
        (r"^([ \t]*>)[ \t]*\[!\w+\][ \t]*$", r"\1"),
        (r"\{\{[<%][^\n]*?[>%]\}\}|\{%(?:[^\n%]|%(?!\})|\n(?!\n)){0,1000}%\}|[ \t]*\{[#:][^{}\n]*\}", ""),
    ]
]
_HTML = re.compile(
    r"</(?:p|div|span|a|b|i|u|em|strong|ul|ol|li|h[1-6]|table|code|pre|details|blockquote|font)>"
    r"|<(?:br|hr|li)\s*/?>|<img\s|^<p[\s>]|&(?:nbsp|amp|quot|[lg]t|[lr]aquo|[mn]dash|#\d+);",
    re.IGNORECASE,
)
_HTML_LAYOUT = re.compile(r"<(?:p|div|ul|ol|br|table|h[1-6])[\s/>]", re.IGNORECASE)
_MARKDOWN = re.compile(
    r"\*\*\S[^\n]*\*\*|\[[^\[\]\n]*\]\(\S+\)|`[^`\n]+`"
    r"|(?<!\S)\*\w[^*\n]*\*(?!\w)|^(?::::|\* |##+ |\| ?:?-{3})",
    re.MULTILINE,
)


def split_front_matter(text: str) -> tuple[dict[str, Any], str]:
    """YAML between --- lines, TOML between +++ lines, or JSON."""
    if not (front := _FRONT_MATTER.match(text)):
        if text.lstrip().startswith("+++"):
            raise _unreadable("+++")
        return {}, text
    try:
        if front[1] == "---":
            loaded = yaml.load(front[2], Loader=yaml.BaseLoader) or {}
        else:
            loaded = tomllib.loads(front[2]) if front[1] else json.loads(front[3])
        # Hugo and Zola keep a site's own fields one level down.
        return {**loaded.get("params", {}), **loaded.get("extra", {}), **loaded}, text[front.end() :]
    except (yaml.YAMLError, ValueError, AttributeError, TypeError, RecursionError):
        raise _unreadable(front[1] or "{ }") from None


def to_html(markdown: str, *, keep_breaks: bool = False, allow_html: bool = True) -> str:
    parts = _FENCED_CODE.split(markdown)
    for pattern, replacement in _EXTENSIONS:
        parts[::2] = [pattern.sub(replacement, part) for part in parts[::2]]
    renderer = MarkdownIt(options_update={"breaks": keep_breaks, "html": allow_html})
    return str(renderer.enable(["table", "strikethrough"]).render("".join(parts)))


def has_markup(cell: str) -> bool:
    """Text that only mentions a tag, or multiplies with stars, has none."""
    return bool(_HTML.search(cell) or _MARKDOWN.search(cell))


def plain_cells(cells: list[tuple[str, str]]) -> list[str]:
    """From each cell's text and its article's address. A cell with no markup is left as it is."""
    return [_plain_cell(cell, url) if has_markup(cell) else cell for cell, url in cells]


def _plain_cell(cell: str, url: str) -> str:
    is_html = bool(_HTML.search(cell))
    is_laid_out = (
        is_html and _HTML_LAYOUT.search(cell) and (cell.startswith("<") or not _MARKDOWN.search(cell))
    )
    html = cell if is_laid_out else to_html(cell, keep_breaks=True, allow_html=is_html)
    body = LexborHTMLParser(html).body
    return as_text(blocks_of(body, url)) if body else ""


def _unreadable(mark: str) -> TableError:
    return TableError(_("The block between the %(mark)s lines at the top cannot be read.") % {"mark": mark})
