"""Finds what a reader of a web page takes for its content, with every accordion and tab opened."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

NEVER_SHOWN = (
    "script, style, template, noscript, svg, iframe, object, select, textarea, dialog, del, s, "
    ".sr-only, .visually-hidden, .screen-reader-text, .headerlink, .hash-link, .material-icons"
)
AROUND_CONTENT = (
    "nav, footer, [role=navigation], [role=contentinfo], [role=banner], [role=search], [role=dialog], "
    "[role=complementary], body > header, #comments, div#sidebar, div#footer, div#header, div#menu"
)
# Comments matter most: they are strangers' words, and the bot would send them as the business's.
_AROUND_CLASS = re.compile(
    r"(?:^|[\s_-])(?:comments?|breadcrumbs?|sidebar|navbar|toc|pagination|related|votes|share|feedback|footer"
    r"|cookie-(?:banner|bar|notice|consent))(?:$|[\s_-])",
    re.IGNORECASE,
)
_OPENER_CLASS = re.compile("accordion|question|collaps|spoiler|toggle", re.IGNORECASE)
_TARGETS = ("aria-controls", "data-target", "data-bs-target")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


def content_of(page: LexborHTMLParser) -> LexborNode | None:
    """Changes the page, so take its links first."""
    if not (root := page.css_first("main, [role=main]") or page.body):
        return None
    drop(root.css(NEVER_SHOWN))
    if len(articles := root.css("article")) == 1 and articles[0].css_first("h1"):
        root = articles[0]
    if len(bodies := root.css("[itemprop=articleBody], .article-body")) == 1:
        if not bodies[0].css_first("h1") and (title := root.css_first("h1")) and bodies[0].first_child:
            bodies[0].first_child.insert_before(title)
        root = bodies[0]
    named = root.css("div[class], section[class], ul[class], ol[class], form[class]")
    around = [node for node in named if _AROUND_CLASS.search(attribute(node, "class"))]
    asides = [
        node
        for node in root.css("aside")
        if not re.search("note|aside|admon|callout", attribute(node, "class") + attribute(node, "role"))
    ]
    title = root.css_first("h1")
    # A wrapper such as "has-sidebar" holds the content too.
    wrappers = {node.mem_id for node in ancestors(title)} | {root.mem_id}
    drop([node for node in (*around, *asides) if node.mem_id not in wrappers])
    drop([node for node in root.css(AROUND_CONTENT) if node.mem_id not in wrappers])
    return root


def drop_hidden(root: LexborNode) -> None:
    """But not the panels that a reader can open."""
    openers = root.css(", ".join(f"[{name}]" for name in _TARGETS))
    opened = {attribute(node, name).lstrip("#") for node in openers for name in _TARGETS} - {""}
    drop(
        [
            node
            for node in root.css("[hidden], [style]")
            if ("hidden" in node.attributes or _HIDING_STYLE.search(attribute(node, "style")))
            and attribute(node, "id") not in opened
            and attribute(node, "hidden") != "until-found"
            and attribute(node, "role") not in ("tabpanel", "region")
            and not _follows_opener(node)
        ]
    )


def is_opener(node: LexborNode) -> bool:
    """Whether it is an accordion's question."""
    attributes = node.attributes
    if node.tag in ("summary", "dt"):
        return True
    if attributes.get("role") == "tab" or node.tag not in ("button", "a", "div", "label", "p", "span"):
        return False
    if "aria-expanded" in attributes or "collapse" in (
        attributes.get("data-toggle"),
        attributes.get("data-bs-toggle"),
    ):
        return _is_one_line(node)
    classes = attributes.get("class") or ""
    if node.tag == "button":
        return bool(_OPENER_CLASS.search(classes)) or node.text(strip=True).endswith("?")
    return bool(_OPENER_CLASS.search(classes)) and _is_one_line(node) and node.text(strip=True).endswith("?")


def _is_one_line(node: LexborNode) -> bool:
    return len(node.css("p, li, br, h2, h3, h4")) <= 1 and len(node.text(strip=True)) <= 300


def _follows_opener(node: LexborNode) -> bool:
    before = node.prev
    while before and not before.is_element_node:
        before = before.prev
    if not before:
        return False
    is_question = before.tag in ("h2", "h3", "h4", "h5", "h6") and before.text(strip=True).endswith("?")
    return is_question or any(map(is_opener, [before, *before.iter()]))


def attribute(node: LexborNode, name: str) -> str:
    return node.attributes.get(name) or ""


def ancestors(node: LexborNode | None) -> list[LexborNode]:
    found = []
    while node and (node := node.parent):
        found.append(node)
    return found


def drop(nodes: list[LexborNode]) -> None:
    for node in nodes:
        node.decompose(recursive=False)
