"""One call to the model, and the check of what it wrote."""

import re
from typing import NamedTuple

from routing.gate.brief import Brief
from routing.provider.client import complete
from routing.provider.usage import Allowance
from routing.voice.check.grammar import Grammar, grammar_for
from routing.voice.check.verdict import check_for_brief
from routing.voice.prompt import voice_messages

# Enough for a model that writes three sentences where it was asked for one.
MAX_TOKENS = 160

_QUOTED = re.compile(r'["“«](.*)["”»]', re.DOTALL)
_AFTER_A_SLOT = re.compile(r"(?<=\}\})\.?\s+|(?<=\}\})\.$")
_LEAD_IN = re.compile(r":\s*(?=\{\{)")


class Written(NamedTuple):
    text: str
    faults: tuple[str, ...]


def write(
    brief: Brief, role: str, allowance: Allowance, *, customer_text: str = "", attempt: int = 0
) -> Written | None:
    """None when the model gave no answer."""
    grammar = grammar_for(brief.language)
    if not grammar:
        return None
    messages = voice_messages(brief, role, grammar, customer_text, attempt)
    answer = complete(messages, allowance, "voice", MAX_TOKENS)
    if answer is None:
        return None
    text = _tidy(answer.strip(), brief, grammar)
    return Written(text, check_for_brief(text, brief))


def _tidy(text: str, brief: Brief, grammar: Grammar) -> str:
    """Harmless habits of models are put right, so that they raise no alarm. The check sees the result."""
    if quoted := _QUOTED.fullmatch(text):
        text = quoted[1]
    if not brief.may_greet and (greeting := grammar.greeting.match(text)):
        rest = text[greeting.end() :]
        text = rest[:1].upper() + rest[1:]
    # A slot brings its own full stop, and may be a list.
    return _LEAD_IN.sub(":\n", _AFTER_A_SLOT.sub("\n\n", text)).strip()
