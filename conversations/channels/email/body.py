"""What the sender wrote this time: a mail's text without quotes and signature."""

from html.parser import HTMLParser
from pathlib import Path

import quotequail

from conversations.express import sounds_alarming

MAX_SOURCE = 200_000
SIGN_OFFS = frozenset(Path(__file__).with_name("sign_offs.txt").read_text("utf-8").splitlines())
SIGNATURE_LINES, SIGNATURE_WORDS = 8, 6
BLOCKS = frozenset({"p", "div", "br", "li", "tr", "hr", "blockquote", "h1", "h2", "h3"})


def new_words(text: str, html: str, own_address: str) -> str:
    """A mail that is nothing but a quote or a forward is kept whole."""
    whole = text[:MAX_SOURCE] if text.strip() else _as_text(html[:MAX_SOURCE])
    lines = _without_marked_quotes([line.rstrip() for line in whole.splitlines()])
    # Outlook marks no quoted line. In any language, the header above them names who wrote.
    names_us = (f"<{own_address}>", f"[mailto:{own_address}]")
    end = next((at for at, line in enumerate(lines) if any(us in line.lower() for us in names_us)), None)
    _is_new, top = quotequail.quote("\n".join(lines[:end]), quote_intro_line=True)[0]
    return "\n".join(_without_signature(top.strip().splitlines())).strip() or whole.strip()


def _without_marked_quotes(lines: list[str]) -> list[str]:
    """Answers written between or below the quoted lines stay."""
    kept: list[str] = []
    is_quoting = False
    for line in lines:
        if not line.startswith(">"):
            kept.append(line)
            is_quoting = is_quoting and not line
        elif not is_quoting:
            is_quoting = True
            _drop_attribution(kept)
    return kept


def _drop_attribution(lines: list[str]) -> None:
    """Such as "On 2 May, Shop <help@example.com> wrote:", which may be wrapped once."""
    while lines and not lines[-1]:
        lines.pop()
    if lines and lines[-1].endswith(":"):
        is_dated = any(map(str.isdigit, lines[-1]))
        if is_dated:
            lines.pop()
        elif len(lines) > 1 and "@" in lines[-2] + lines[-1] and any(map(str.isdigit, lines[-2])):
            del lines[-2:]


def _without_signature(lines: list[str]) -> list[str]:
    """A postscript is no signature: nothing is cut that holds a sentence, a question or an alarm."""
    for at, line in enumerate(lines[1:], 1):
        starts_signature = line == "--" or _is_sign_off(lines[at : at + SIGNATURE_LINES + 1])
        if starts_signature and not sounds_alarming("\n".join(lines[at : at + SIGNATURE_LINES])):
            return lines[:at]
    return lines


def _is_sign_off(ending: list[str]) -> bool:
    """Such as "Thanks, Anna" with a few short lines below. "Thanks, it came broken" is none."""
    phrase, _comma, name = ending[0].partition(",")
    return (
        phrase.lower().strip(" .!") in SIGN_OFFS
        and all(word[0].isupper() for word in name.split())
        and len(ending) <= SIGNATURE_LINES
        and all(len(line.split()) <= SIGNATURE_WORDS and "?" not in line for line in ending)
    )


class _Text(HTMLParser):
    """Marks quoted lines with ">", as a plain-text mail has them."""

    def __init__(self) -> None:
        super().__init__()
        self.lines, self._quotes = [""], 0

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._quotes += tag == "blockquote"
        self._break_at(tag)

    def handle_endtag(self, tag: str) -> None:
        self._quotes -= tag == "blockquote" and self._quotes > 0
        self._break_at(tag)

    def handle_data(self, data: str) -> None:
        if not self.cdata_elem and self.lasttag != "title":
            self.lines[-1] = (self.lines[-1] or ">" * bool(self._quotes)) + data

    def _break_at(self, tag: str) -> None:
        if tag in BLOCKS and self.lines[-1]:
            self.lines.append("")


def _as_text(html: str) -> str:
    parser = _Text()
    parser.feed(html)
    parser.close()
    return "\n".join(" ".join(line.split()) for line in parser.lines)
