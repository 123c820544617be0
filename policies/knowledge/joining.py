"""Several passages of an article as one text."""

from collections.abc import Mapping

OMISSION = "…"


def joined(passages: Mapping[int, str]) -> str:
    """They are given by their places. What they depend on, such as the introduction, is said once."""
    parts: list[str] = []
    before = ""
    for place, text in sorted(passages.items()):
        context, mark, own = f"\n{text}".partition(f"\n{OMISSION}\n")
        follows_on = place - 1 in passages
        if not (follows_on and mark and all(line in "\n".join(parts) for line in context.split("\n"))):
            own = _without_common_start(text, before)
        if parts and not follows_on and not own.startswith(OMISSION):
            parts.append(OMISSION)
        parts.append(own)
        before = text
    return "\n\n".join(parts)


def _without_common_start(text: str, before: str) -> str:
    """A line may repeat only the first sentences of another. A heading must be the same."""
    lines = text.split("\n")
    for earlier in before.split("\n")[: len(lines) - 1]:
        if not (lines[0] == earlier or (lines[0].endswith((".", "!", "?")) and earlier.startswith(lines[0]))):
            break
        del lines[0]
    return "\n".join(lines)
