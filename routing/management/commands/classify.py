from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from policies.tables.read import Column, TableError, read_table
from routing.jsonl import JsonLinesCommand, MessageLine
from routing.rulebook.schema import Rulebook, Topic
from routing.triage.local.training import train

COLUMNS = (Column("text", required=True), Column("topic", required=True))


class Command(JsonLinesCommand):
    help = "Learn from a file of examples, then name the topic of each {text} line of standard input."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--examples", type=Path, required=True, help="CSV or XLSX with the columns text and topic"
        )

    def handle(self, *args: Any, examples: Path, **options: Any) -> None:
        pairs = _read_examples(examples)
        book = Rulebook(topics={key: Topic(title={"en": key.replace("_", " ")}) for _, key in pairs})
        # The file may hold customers' words, so it is learned as theirs are: nothing of it is cached.
        engine = train(book, learned=pairs)

        def answer(line: MessageLine) -> dict[str, Any]:
            triage = engine.triage(book, line.text)
            return {"topic": next(iter(triage.candidates), None), "confidence": round(triage.confidence, 4)}

        self.answer_lines(MessageLine, answer)


def _read_examples(path: Path) -> list[tuple[str, str]]:
    try:
        with path.open("rb") as file:
            pairs = [(row.values["text"], row.values["topic"]) for row in read_table(file, COLUMNS).rows]
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}.") from error
    except TableError as error:
        raise CommandError(f"{path}: {error}") from error
    if len({topic for _, topic in pairs}) < 2:
        raise CommandError(f"{path}: give examples of at least two topics.")
    return pairs
