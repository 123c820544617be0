"""What ships for each language: the chat window's words and, beyond the packs' own, texts and examples."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from policies.schema import Language

FOLDER = Path(__file__).parent


def window_words(code: str, language: Language) -> dict[str, str]:
    """Staff's, or else those that ship, or else the English ones."""
    return shipped_window_words("en") | shipped_window_words(code) | language.window_words


def shipped_window_words(code: str) -> dict[str, str]:
    return dict(_read(code, "window.yaml"))


def shipped_texts(code: str) -> dict[str, str]:
    """By the base pack's English, so that a text which has changed gets no outdated translation."""
    return {pair["en"]: pair[code] for pair in _read(code, "texts.yaml")}


def shipped_examples(code: str) -> dict[str, dict[str, str]]:
    """By section and key: lines for a rule's examples, or for a stop topic's phrases."""
    return dict(_read(code, "examples.yaml"))


@cache
def _read(code: str, name: str) -> Any:
    path = FOLDER / code / name
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader) if code.isalpha() and path.exists() else {}
