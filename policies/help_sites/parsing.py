"""A fetched page's text and links, and a sitemap's addresses. This runs in the sandbox."""

import gzip
from contextlib import suppress
from typing import NamedTuple

from defusedxml import ElementTree  # type: ignore[import-untyped]
from selectolax.lexbor import LexborHTMLParser

from policies.help_sites.addresses import is_within, may_be_page, resolve
from policies.knowledge.documents.blocks import Block
from policies.knowledge.documents.files import page_details
from policies.knowledge.documents.html import blocks_of
from policies.knowledge.documents.page import attribute, content_of

MOST_LINKS = 50_000


class Parsed(NamedTuple):
    links: list[str]
    sitemaps: tuple[str, ...] = ()
    blocks: tuple[Block, ...] = ()
    title: str = ""
    language: str = ""
    is_public: bool = True


def parse_page(content: bytes, charset: str, url: str, root: str) -> Parsed:
    page = _load(content, charset)
    base = resolve(attribute(tag, "href"), url) if (tag := page.css_first("base[href]")) else url
    robots = " ".join(attribute(tag, "content") for tag in page.css("meta[name=robots i]")).lower()
    targets = [] if "nofollow" in robots else page.css("a[href]:not([rel~=nofollow]), iframe, frame")
    links = _pages_within(
        [resolve(attribute(tag, "href") or attribute(tag, "src"), base) for tag in targets], root
    )
    details, main = page_details(page), content_of(page)
    return Parsed(
        links,
        blocks=tuple(blocks_of(main, base, skip_menus=True) if main else ()),
        title=" ".join(details.get("title", "").split()),
        language=details.get("language", "").lower().replace("_", "-").partition("-")[0],
        is_public="noindex" not in robots and robots != "none" and "audiences" not in details,
    )


def parse_sitemap(content: bytes, root: str) -> Parsed:
    try:
        sitemap = ElementTree.fromstring(gzip.decompress(content) if content[:2] == b"\x1f\x8b" else content)
    except (SyntaxError, ValueError, LookupError, OSError, EOFError):
        # Many sites answer any unknown address with their front page.
        return Parsed([])
    pages, sitemaps = (
        [resolve(it.text or "") for it in sitemap.iterfind(f"{{*}}{tag}/{{*}}loc")]
        for tag in ("url", "sitemap")
    )
    return Parsed(_pages_within(pages, root), tuple(sitemaps[:MOST_LINKS]))


def _load(content: bytes, charset: str) -> LexborHTMLParser:
    with suppress(LookupError):
        return LexborHTMLParser(content.decode(charset, "replace"))
    return LexborHTMLParser(content, encoding=True)


def _pages_within(urls: list[str], root: str) -> list[str]:
    return [url for url in dict.fromkeys(urls) if is_within(url, root) and may_be_page(url)][:MOST_LINKS]
