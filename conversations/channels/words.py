"""What the bot says outside the pipeline, and long texts cut to a size."""

from django.utils import timezone

from routing.gate.wording import Wordings
from routing.rulebook.schema import Rulebook
from routing.state import Live
from routing.store import current_book


def phrase(key: str, language: str, book: Rulebook | None = None) -> str:
    book = book or current_book()
    spoken = language if language in book.languages else book.business.default_language
    return Wordings(book, spoken, Live(now=timezone.now())).first(book.phrases[key].wording)


def spoken_language(tag: str) -> str:
    """From a tag such as "en-GB". Empty if the bot does not speak it."""
    language = tag.partition("-")[0].lower()
    return language if language and language in current_book().languages else ""


def with_choices(text: str, choices: list[str], language: str) -> str:
    """For where there are no buttons. They are not numbered, since a number is often an answer itself."""
    if not choices:
        return text
    return "\n".join([text, "", phrase("choices_in_text", language), *(f"- {choice}" for choice in choices)])


def pieces(text: str, size: int) -> list[str]:
    """Cut between paragraphs if that leaves no short piece, else between lines, else between words."""
    found, rest = [], text.strip()
    while len(rest) > size:
        breaks = (rest.rfind(gap, size // 2, size + 1) for gap in ("\n\n", "\n", " "))
        end = next((place for place in breaks if place > 0), size)
        found.append(rest[:end].rstrip())
        rest = rest[end:].lstrip()
    return [*found, rest] if rest else found
