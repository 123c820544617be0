from typing import Any

from pydantic import BaseModel

from routing.jsonl import JsonLinesCommand
from routing.voice.check.verdict import check_draft


class Line(BaseModel):
    text: str
    lang: str
    slots: list[str] | None = None
    required: list[str] | None = None


class Command(JsonLinesCommand):
    help = "Run the reply check on each {text, lang, slots, required} line of standard input."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        def answer(line: Line) -> dict[str, Any]:
            reasons = check_draft(line.text, line.lang, line.slots or [], line.required or [])
            return {"ok": not reasons, "reasons": reasons}

        self.answer_lines(Line, answer)
