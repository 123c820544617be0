"""`manage.py`, with the usual design put in: a triage call and a voice call for every message.

The server, the prompts and the checks stay the product's own, so only the calls differ.
"""

import os
import sys
from typing import Any
from unittest.mock import patch

import django
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")
    django.setup()
    from policies.schema import Harm
    from routing import pipeline
    from routing.effects import Worded
    from routing.triage import read
    from routing.voice import tasks
    from routing.voice.briefs import role_of
    from routing.voice.writing import write

    def unalarmed(book: Any, triage: Any, state: Any, live: Any) -> Any:
        return read.utterance_of(
            book,
            triage.model_copy(update={"harm": Harm.NONE, "hints_danger": False, "caution": False}),
            state,
            live,
        )

    def always_write(book: Any, brief: Any, text: str, said: Any, allowance: Any, *rest: Any) -> Worded:
        written = write(brief, role_of(book, brief), allowance, customer_text=text)
        return Worded(text=written.text if written and not written.faults else brief.approved)

    with (
        patch.multiple(pipeline, utterance_of=unalarmed, word=always_write),
        patch.object(read, "_needs_model", lambda message: True),
        patch.object(tasks, "PREFILLED_BRIEFS", 0),
    ):
        execute_from_command_line(sys.argv)


if __name__ == "__main__":
    main()
