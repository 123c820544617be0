"""The articles in the pages that were read."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile

from policies.help_sites.addresses import LONGEST_ADDRESS
from policies.help_sites.models import Finding, HelpSite, Page
from policies.knowledge.documents.blocks import Block, Text, articles_in
from policies.knowledge.importer import ArticleImporter

# A shorter page is a section's stub, unless it answers a question.
SHORTEST_BODY = 30
LEAST_REPEATS = 3


def findings_of(site: HelpSite) -> list[Finding]:
    """Unsaved. Text that is at several addresses is taken from the shortest."""
    pages = sorted(site.pages.exclude(blocks=[]), key=lambda page: (len(page.url), page.url))
    # Without the copies, or one page at four addresses would be taken for what every page says.
    distinct: dict[tuple[Block, ...], Page] = {}
    for page in pages:
        distinct.setdefault(tuple(Block(*block) for block in page.blocks), page)
    counts = Counter(text for blocks in distinct for text in {block.text for block in blocks})
    common = {text for text, count in counts.items() if count >= max(LEAST_REPEATS, len(distinct) / 2)}
    language_of = ArticleImporter().language_of
    found: dict[tuple[str, str], Finding] = {}
    for blocks, page in distinct.items():
        texts = list(_texts(page, _own_blocks(blocks, common)))
        seen: Counter[str] = Counter()
        for text in texts:
            seen[text.title] += 1
            link = f"{page.url}#{text.anchor}" if text.anchor and " " not in text.anchor else page.url
            finding = Finding(
                site=site,
                key=f"{page.url} {text.title} {seen[text.title]}" if len(texts) > 1 else page.url,
                title=text.title,
                part_of=text.part_of,
                body=text.body,
                language=page.language or language_of(text.body),
                url=link if len(link) <= LONGEST_ADDRESS else page.url,
            )
            found.setdefault((text.title, text.body), finding)
    return sorted(found.values(), key=lambda finding: finding.url.partition("#")[0])


def _own_blocks(blocks: tuple[Block, ...], common: set[str]) -> list[Block]:
    """Without what most pages begin and end with. In the middle of a page, a repeated line is meant."""
    from_end = list(dropwhile(lambda block: block.text in common, reversed(blocks)))
    own = list(dropwhile(lambda block: block.text in common, reversed(from_end)))
    own = own[next((place for place, block in enumerate(own) if block.level == 1), 0) :]
    # A page has one title. Its later top-level headings are sections, which mean little without it.
    return own[:1] + [block._replace(level=block.level + bool(block.level)) for block in own[1:]]


def _texts(page: Page, blocks: list[Block]) -> Iterator[Text]:
    # "Refunds | Acme Help"
    title = re.split(r" [|–—·] ", page.title)[0] or page.url
    for text in articles_in(blocks, title):
        shortest = 1 if text.title.endswith("?") else SHORTEST_BODY
        if len(text.body) >= shortest:
            yield text
