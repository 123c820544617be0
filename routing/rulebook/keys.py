from collections.abc import Container
from itertools import count

from anyascii import anyascii
from django.utils.text import slugify

# The triage model writes a topic's key out, so a long one is a slow one.
LONGEST_STEM = 32


def key_from(title: str, taken: Container[str]) -> str:
    """A free key that serves, in capitals, as a slot name too: «Упаковка» is upakovka."""
    stem = slugify(anyascii(title)).replace("-", "_")
    if not stem[:1].isalpha():
        stem = f"rule_{stem}"
    if len(stem) > LONGEST_STEM:
        stem = stem[: LONGEST_STEM + 1].rsplit("_", 1)[0]
    stem = stem.rstrip("_")
    candidates = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(key for key in candidates if key not in taken)
