"""Every text of the draft that a language needs, with what it has and what is proposed for it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2b

from django.db.models import Model
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from policies.models import Business, Language, ProposedTranslation
from policies.models.base import TextsField, WordingField
from routing.packs import BASE, load_pack
from routing.packs.languages import shipped_texts, shipped_window_words
from routing.rulebook.checks.wordings import is_left_in_english
from routing.rulebook.draft import PART_LINKS, SECTIONS
from routing.rulebook.slots import SLOT
from routing.rulebook.walk import texts_in


@dataclass
class Entry:
    """One original and its translation, which several rules may share."""

    name: str
    source: str
    approved: str
    # Each row that holds it, with the name of the field and the key within that field.
    places: list[tuple[Model, str, str]] = field(default_factory=list)
    # From the texts that ship, or from the model.
    proposed: str = ""
    is_by_model: bool = False

    @property
    def id(self) -> str:
        """Changes with either text, so a page that has gone stale approves nothing for them."""
        return digest_of(f"{self.source}\0{self.approved}")


def digest_of(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()


def entries_of(language: Language) -> list[Entry]:
    entries: dict[str, Entry] = {}
    main, ready = Business.load().default_language, _ready_texts(language.key)
    by_model = dict(ProposedTranslation.objects.filter(language=language).values_list("source", "text"))
    for entry, place in (*_of_rules(language.key, main), *_of_window(language, main)):
        entries.setdefault(entry.id, entry).places.append(place)
        has_no_words = not any(map(str.isalpha, SLOT.sub("", entry.source)))
        shipped = entry.source if has_no_words else ready.get(entry.source, "")
        entry.proposed, entry.is_by_model = shipped or by_model.get(entry.source, ""), not shipped
    return list(entries.values())


def _of_rules(code: str, main: str) -> Iterator[tuple[Entry, tuple[Model, str, str]]]:
    for model in (*SECTIONS.values(), *PART_LINKS):
        columns = [column for column in model._meta.fields if isinstance(column, TextsField)]
        for row in model._default_manager.all() if columns else ():
            for column in columns:
                texts = getattr(row, column.name)
                sources = (texts.get(other) for other in (main, *texts) if other != code)
                if source := next(filter(None, sources), ""):
                    is_copy = isinstance(column, WordingField) and is_left_in_english(texts, code)
                    name = f"{capfirst(model._meta.verbose_name)}: {row}"
                    yield (
                        Entry(name, source, "" if is_copy else texts.get(code, "")),
                        (row, column.name, code),
                    )


def _of_window(language: Language, main: str) -> Iterator[tuple[Entry, tuple[Model, str, str]]]:
    sources = shipped_window_words("en") | (shipped_window_words(main) if main != language.key else {})
    approved = shipped_window_words(language.key) | language.window_words
    for key, source in sources.items():
        yield Entry(_("Chat window"), source, approved.get(key, "")), (language, "window_words", key)


@cache
def _ready_texts(code: str) -> dict[str, str]:
    """By the base pack's text in any of its languages."""
    shipped = shipped_texts(code)
    return {
        source: shipped[written.texts["en"]]
        for written in (texts_in(load_pack(BASE)) if shipped else ())
        if written.texts.get("en") in shipped
        for source in written.texts.values()
    }
