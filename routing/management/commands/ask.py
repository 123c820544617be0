from typing import Any

from policies.commands import InstalledCommand
from policies.knowledge.indexing import index_all_waiting
from routing.jsonl import JsonLinesCommand, MessageLine
from routing.live import snapshot
from routing.pipeline import respond
from routing.state import DialogueState
from routing.store import current


class Command(InstalledCommand, JsonLinesCommand):
    help = "Answer each {text} line of standard input as a new dialogue. Journals and alerts nothing."

    def handle(self, *args: Any, **options: Any) -> None:
        index_all_waiting()
        rules, live = current(), snapshot()

        def answer(line: MessageLine) -> dict[str, Any]:
            effects = respond(rules, line.text, DialogueState(), live)
            return {
                "reply": effects.reply,
                "choices": effects.choices,
                "topics": effects.trace.topics,
                "emotion": effects.trace.triage.emotion,
                "harm": effects.trace.triage.harm,
                "handoff": effects.handoff is not None,
                "events": [event.kind for event in effects.events],
                "model_calls": len(effects.trace.model_calls),
            }

        self.answer_lines(MessageLine, answer)
