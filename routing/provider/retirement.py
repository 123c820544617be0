"""Which of OpenAI's models are being shut down, as the installed client lists them."""

import re
from datetime import date
from functools import cache
from importlib.metadata import distribution

# The list is a docstring on a type alias, so it exists only in the source.
SOURCE = "openai/types/shared/chat_model.py"
_ENTRY = re.compile(r'- ((?:"[^"]+",? ?)+): Announced shutdown date: (\d{4}-\d\d-\d\d)')


def shutdown_date(model: str) -> date | None:
    # OpenRouter names them so.
    return _shutdowns().get(model.removeprefix("openai/"))


@cache
def _shutdowns() -> dict[str, date]:
    source = " ".join(distribution("openai").locate_file(SOURCE).read_text().split())
    return {
        name: date.fromisoformat(day)
        for names, day in _ENTRY.findall(source)
        for name in re.findall(r'"([^"]+)"', names)
    }
