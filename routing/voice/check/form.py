"""Checks that need no understanding: the slots, and the characters around them."""

import re
import unicodedata
from collections.abc import Collection, Sequence

from language.words import sentences
from routing.rulebook.slots import SLOT, slots_in
from routing.voice.check.faults import Fault
from routing.voice.check.grammar import Grammar

# No thumbs-up, tick, gift or money: those say yes or offer something.
_EMOJI = "😊🙂☺😀😃😄🤗🙏👋😔😞😢💙💛🤍💚💜🧡❤✨🌟🌸🌷🌿☀🕊✈🚗🛍📦"
# The invisible sign that asks for an emoji to be drawn in colour.
_EMOJI_STYLE = re.compile(f"(?<=[{_EMOJI}])\ufe0f")
_PLAIN = frozenset(" \u00a0\n.,!?:;…—–-'’\"«»“”„()" + _EMOJI)
_LEFT_OF_A_SLOT = re.compile(r"[{}_]")
_GLUED = re.compile(r"[^\W_]\{\{|\}\}[^\W_]")
_QUESTIONED = re.compile(r"\}\}\W*\?")
_SHOUTING = re.compile(r"[A-ZА-ЯЁ]{3}|[?!]{3}")
_AFTER_WORDS = re.compile(r"[\w,;—–(«“\"-][ \u00a0]*\{\{")
_BEFORE_WORDS = re.compile(r"\}\}(?!\s*$|\s+[A-ZА-ЯЁ{" + _EMOJI + "])")


def slot_faults(text: str, slots: Collection[str], required: Collection[str]) -> list[Fault]:
    used = slots_in(text)
    found = {
        Fault.SLOT_UNKNOWN: any(slot not in slots for slot in used),
        Fault.SLOT_MISSING: any(slot not in used for slot in required),
        Fault.SLOT_REPEATED: len(set(used)) < len(used),
        Fault.SLOT_MALFORMED: _LEFT_OF_A_SLOT.search(SLOT.sub(" ", text)) or _GLUED.search(text),
        Fault.SLOT_MISPLACED: _QUESTIONED.search(text),
    }
    return [fault for fault, is_found in found.items() if is_found]


def slots_stand_alone(text: str, slots: Sequence[str]) -> bool:
    """Whether each slot is a sentence of its own, in the given order."""
    in_order = [slot for slot in slots if slot in slots_in(text)]
    return slots_in(text) == in_order and not (_AFTER_WORDS.search(text) or _BEFORE_WORDS.search(text))


def character_faults(own_words: str, grammar: Grammar) -> list[Fault]:
    """Only the language's own letters and plain punctuation may appear."""
    faults = []
    for word in _EMOJI_STYLE.sub("", own_words).split(" "):
        for sign in set(word) - grammar.letters - _PLAIN - set("{}_"):
            kind = unicodedata.category(sign)[0]
            if kind == "L":
                is_mixed = not grammar.letters.isdisjoint(word)
                faults.append(Fault.HIDDEN_CHARACTERS if is_mixed else Fault.WRONG_LANGUAGE)
            elif kind != "N":
                faults.append(Fault.MARKUP if kind in "PS" else Fault.HIDDEN_CHARACTERS)
    return sorted(faults)


def manner_faults(own_words: str) -> list[Fault]:
    said = sentences(own_words)
    found = {Fault.RUDENESS: _SHOUTING.search(own_words), Fault.TOO_LONG: len(set(said)) < len(said) - 1}
    return [fault for fault, is_found in found.items() if is_found]
