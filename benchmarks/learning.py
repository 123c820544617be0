"""How the locally settled share grows as staff label real messages.

    python -m benchmarks.learning EXAMPLES.csv MESSAGES.csv [--other LABEL] [--step 100]

Both files have the columns text and topic. The messages are replayed in order: each batch is sorted, then
labelled and published, so no message is judged by an engine that has learned that row.
"""

import argparse
import csv
import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from language.words import fold
from routing.packs import BASE, load_pack
from routing.rulebook.schema import Rulebook, Topic, TopicKind
from routing.triage.local.engine import LocalEngine
from routing.triage.local.training import train

Labelled = tuple[str, str]


def read(path: Path) -> list[Labelled]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [(" ".join(row["text"].split()), row["topic"]) for row in csv.DictReader(file)]


def rulebook(examples: Sequence[Labelled], other: str) -> Rulebook:
    """The file's topics, with the base pack's examples of danger and tone."""
    texts: dict[str, list[str]] = defaultdict(list, {other: []})
    for text, topic in examples:
        texts[topic].append(text)
    topics = {
        key: Topic(
            title={}, examples="\n".join(lines), kind=TopicKind.OTHER if key == other else TopicKind.ORDINARY
        )
        for key, lines in texts.items()
    }
    return load_pack(BASE).model_copy(update={"topics": topics, "routes": {}})


def judge(book: Rulebook, engine: LocalEngine, messages: Sequence[Labelled]) -> str:
    """Table cells: the share with the right topic, the share settled, and how many of those are right."""
    results = [(engine.triage(book, text), topic) for text, topic in messages]
    right = [triage for triage, topic in results if triage.topics[:1] == (topic,)]
    settled, rightly = sum(triage.settled for triage, _ in results), sum(triage.settled for triage in right)
    precision = f"{rightly / settled:.1%} ({rightly}/{settled})" if settled else "none"
    return f"{len(right) / len(results):.0%} | {settled / len(results):.0%} | {precision}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("examples", type=Path)
    parser.add_argument("messages", type=Path)
    parser.add_argument("--other", default="other", help="the label of messages that fit no topic")
    parser.add_argument("--step", type=int, default=100, help="messages between two publishes")
    parser.add_argument("--last", type=int, default=300, help="messages kept back, to judge every engine on")
    options = parser.parse_args()

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")
    book, messages = rulebook(read(options.examples), options.other), read(options.messages)
    replayed, last = messages[: -options.last], messages[-options.last :]
    seen = {fold(text) for text, _ in replayed}
    print(
        f"{sum(fold(text) in seen for text, _ in last)} of the last {len(last)} repeat an earlier message.\n"
    )
    print("| Labels | Next batch: right | settled | precision | Last messages: right | settled | precision |")
    print("|---|---|---|---|---|---|---|")
    engine = None
    for labels in [*range(0, len(replayed), options.step), len(replayed)]:
        engine = train(book, replayed[:labels], previous=engine)
        batch = messages[labels : labels + options.step]
        print(f"| {labels} | {judge(book, engine, batch)} | {judge(book, engine, last)} |", flush=True)


if __name__ == "__main__":
    main()
