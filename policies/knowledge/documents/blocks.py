"""A document as headings and paragraphs, and those as articles."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

LONGEST_TITLE = 300
LONGEST_BODY = 100_000
# An accordion's question, or one in bold, stands below any real heading.
QUESTION_LEVEL = 7
# A page with more text than this besides its questions is an article, unless it has so many of them.
LONGEST_LEAD, MANY_QUESTIONS = 300, 12
_NUMBERING = re.compile(r"^(?:\d+\.)+ |^(?:Q|В|Вопрос): ")


class Block(NamedTuple):
    text: str
    # 0 for a paragraph, 1 to 6 for a heading.
    level: int = 0
    # The id that a link to this heading ends with.
    anchor: str = ""

    @property
    def is_question(self) -> bool:
        return bool(self.level) and self.text.endswith("?")


class Text(NamedTuple):
    """An article before it has a language or an audience."""

    title: str
    body: str
    anchor: str = ""
    # The page's title, for one article of several.
    part_of: str = ""


def articles_in(blocks: Sequence[Block], first_title: str, *, is_file_name: bool = False) -> Iterator[Text]:
    """Each top-level heading starts an article, and a page of questions gives one for each."""
    starts = [place for place, block in enumerate(blocks) if block.level == 1]
    if starts and blocks[starts[0]].text == first_title:
        # A note above the page's own title belongs to that article.
        blocks, starts[0] = [blocks[starts[0]], *blocks[: starts[0]], *blocks[starts[0] + 1 :]], 0
    for start, end in zip([-1, *starts], [*starts, len(blocks)], strict=True):
        title = blocks[start] if start >= 0 else Block(first_title)
        is_one_of_several = len(starts) > 1 and not is_file_name and title.text != first_title
        whole = Text(title.text, "", title.anchor * (len(starts) > 1), first_title * is_one_of_several)
        for text in _split_questions(whole, blocks[start + 1 : end]):
            for number, body in enumerate(_parts(text.body), 1):
                ending = f" ({number})" * (number > 1)
                yield text._replace(title=text.title[: LONGEST_TITLE - len(ending)] + ending, body=body)


def as_text(blocks: Sequence[Block]) -> str:
    """A heading with nothing under it is dropped."""
    kept: list[Block] = []
    for block in reversed(blocks):
        if not block.level or (kept and not 0 < kept[-1].level <= block.level):
            kept.append(block)
    return "\n\n".join(f"# {block.text}" if block.level else block.text for block in reversed(kept))


def _parts(body: str) -> Iterator[str]:
    """A manual may be longer than an article can be. It is cut before a heading, or else at a line's end."""
    while len(body) > LONGEST_BODY:
        cuts = (body.rfind(mark, LONGEST_BODY // 2, LONGEST_BODY) for mark in ("\n# ", "\n"))
        end = next((cut for cut in cuts if cut > 0), LONGEST_BODY)
        yield body[:end].strip()
        body = body[end:].strip()
    if body:
        yield body


def _split_questions(page: Text, blocks: Sequence[Block]) -> Iterator[Text]:
    headings = Counter(block.level for block in blocks)
    asked = Counter(block.level for block in blocks if block.is_question)
    levels = {level for level, count in asked.items() if count > 1 and count * 2 > headings[level]}
    rest: list[Block] = []
    answers: list[tuple[Block, list[Block]]] = []
    is_in_answer = False
    for block in blocks:
        is_within = is_in_answer and not 0 < block.level <= answers[-1][0].level
        if block.level in levels and (block.is_question or not is_within):
            answers.append((block, []))
            is_in_answer = True
        elif is_within:
            answers[-1][1].append(block)
        else:
            rest.append(block)
            is_in_answer = False
    if not _is_list_of_questions(page.title, as_text(rest), [question for question, _answer in answers]):
        rest, answers = list(blocks), []
    yield page._replace(body=as_text(rest))
    for question, answer in answers:
        yield Text(_NUMBERING.sub("", question.text), as_text(answer), question.anchor, page.title)


def _is_list_of_questions(title: str, lead: str, headings: Sequence[Block]) -> bool:
    """An article's headings may be questions too, as "So what now?" is. Those mean nothing apart."""
    if len(headings) >= MANY_QUESTIONS or all(block.level == QUESTION_LEVEL for block in headings):
        return True
    has_only_questions = len(lead) <= LONGEST_LEAD and all(block.is_question for block in headings)
    return has_only_questions and not title.endswith("?")
