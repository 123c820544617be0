"""The words of a text that are worth searching by."""

from language.words import common_stems, is_common, stems

__all__ = ["is_common", "telling_stems"]


def telling_stems(text: str) -> list[str]:
    return [term for term in dict.fromkeys(stems(text)) if term not in common_stems()]
