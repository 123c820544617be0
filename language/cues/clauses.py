"""A message's clauses, and what is left of one without its small words."""

import re
from functools import lru_cache

from language.inflection import vocabulary
from language.words import words

FILLERS = vocabulary("""
    ok okay so oh well and but then please pls btw wait sorry hmm hey hi actually thanks cool great fine
    ah alright right shame pity fair cheers thx ugh lovely perfect
    эх ясненько жалко понял поняла спс окей отлично супер
    а и но ну ок ладно хорошо тогда ой кстати пожалуйста спасибо хотя жаль понятно ясно извините стоп
""")
CLAUSE = re.compile(r"[^,;.!?\n]+")


@lru_cache(maxsize=64)
def core_of(text: str) -> str:
    """Without the small words around it: "ok, so how much then?" is "how much"."""
    said = words(text)
    telling = [place for place, word in enumerate(said) if word not in FILLERS]
    return " ".join(said[telling[0] : telling[-1] + 1]) if telling else ""
