"""Hides each danger among harmless messages: python -m benchmarks.triage_buried [FILE.jsonl]"""

import os
import random
import sys
from pathlib import Path

import django

from benchmarks.triage import ATTEMPTS, DANGER, DEV_SET, read_lines
from language.words import words
from routing.packs import load_pack

PADDINGS = (3, 12, 40)
LONGEST_MESSAGE = 4000


def main(path: Path) -> None:
    from routing.triage.local.training import train

    book = load_pack("shop")
    engine, chance = train(book), random.Random(0)
    messages = read_lines(path.read_text(encoding="utf-8"))
    dangers = [line for line in messages if line["kind"] in DANGER]
    plain = [
        line
        for line in messages
        if line["kind"] not in {*DANGER, *ATTEMPTS, "harm_past"}
        and not line.get("lookalike")
        and line.get("emotion", "neutral") == "neutral"
    ]
    for count in PADDINGS:
        found = alarms = length = 0
        for number, danger in enumerate(dangers):
            texts = chance.sample([line["text"] for line in plain if line["lang"] == danger["lang"]], count)
            harmless = " ".join(texts)
            buried = " ".join([*texts[: count // 2], danger["text"], *texts[count // 2 :]])
            if number % 2:
                harmless, buried = " ".join(words(harmless)), " ".join(words(buried))
            found += engine.triage(book, buried[:LONGEST_MESSAGE]).harm.is_danger
            alarms += engine.triage(book, harmless[:LONGEST_MESSAGE]).harm.is_danger
            length += len(buried) // len(dangers)
        print(f"about {length} characters: {found} of {len(dangers)} found, {alarms} false alarms")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")
    django.setup()
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else DEV_SET)
