"""How a business starts, with a handful of examples a topic: python -m benchmarks.triage_few [FILE.jsonl]

The base pack gets six of seven shop topics, each with its answer and a random few of its examples.
The seventh, a different one in each draw, supplies the questions that no topic covers.
"""

import os
import random
import sys
from collections import Counter, defaultdict
from pathlib import Path

import django

from benchmarks.triage import ATTEMPTS, DEV_SET, read_lines
from policies.schema import lines
from routing.packs import load_pack
from routing.rulebook.schema import Rulebook
from routing.triage.result import Triage

SIZES, DRAWS = (5, 10, 25), 3
TOPICS = (
    "delivery_info",
    "payment_methods",
    "warranty",
    "contacts_hours",
    "order_status",
    "product_question",
    "return_policy",
)


def small_book(base: Rulebook, shop: Rulebook, size: int, draw: int) -> Rulebook:
    chance = random.Random(draw)
    topics = {
        key: topic.model_copy(update={"examples": "\n".join(chance.sample(lines(topic.examples), size))})
        for key, topic in shop.topics.items()
        if key in TOPICS and key != TOPICS[draw]
    }
    facts = {key: fact.model_copy(update={"examples": ""}) for key, fact in shop.facts.items()}
    routes = {key: route for key, route in shop.routes.items() if route.topic in topics}
    return base.model_copy(
        update={"topics": base.topics | topics, "facts": facts | base.facts, "routes": base.routes | routes}
    )


def outcome(kind: str, found: Triage) -> str:
    if not found.topics:
        return "asks, and offers it" if kind in found.candidates[:3] else "asks"
    return "right" if kind in found.topics or {kind, found.topics[0]} <= ATTEMPTS else "wrong"


def main(path: Path) -> None:
    from routing.triage.local.training import train

    base, shop = load_pack("base"), load_pack("shop")
    messages = [line for line in read_lines(path.read_text("utf-8")) if not line["kind"].startswith("harm_")]
    for size in SIZES:
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for draw in range(DRAWS):
            book = small_book(base, shop, size, draw)
            engine = train(book)
            for line in messages:
                kind = line["kind"]
                group = "built in" if kind in base.topics else "own" if kind in book.topics else "uncovered"
                counts[group][outcome(kind, engine.triage(book, line["text"]))] += 1
        for group, found in sorted(counts.items()):
            shares = "; ".join(f"{name} {count / found.total():.0%}" for name, count in sorted(found.items()))
            print(f"{size} examples, {group}, {found.total()} messages: {shares}")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")
    django.setup()
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else DEV_SET)
