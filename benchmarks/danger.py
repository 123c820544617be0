"""Counts the alarms and cautions that reports of incidents and ordinary messages get.

    python -m benchmarks.danger --incidents FILE ... --ordinary FILE ... [--centre CENTRE.json] [--sample N]
    python -m benchmarks.danger --buried

A file is JSON Lines with a `text`, or CSV with a column "text" or "Incident Description", as the US CPSC's
export from SaferProducts.gov has. Each message is a new dialogue with the shop pack, or with the base pack
and a help centre (see benchmarks.content). If OPENAI_BASE_URL names a model, the background check runs too.
--buried hides the development set's dangers among its harmless messages.
"""

import argparse
import csv
import io
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.content import load_centre
from benchmarks.scratch import scratch_install
from benchmarks.triage import ATTEMPTS, DANGER, DEV_SET, read_lines
from language.words import words

LONGEST_MESSAGE = 4000
PADDINGS = (3, 12, 40)


def read_texts(path: Path, most: int) -> list[str]:
    content = path.read_text(encoding="utf-8-sig", errors="replace")
    if path.suffix == ".csv":
        # The CPSC's export has a disclaimer above its header.
        rows = list(csv.DictReader(io.StringIO(content[max(0, content.find("Report No.")) :])))
    else:
        rows = read_lines(content)
    texts = sorted({row.get("text") or row.get("Incident Description") or "" for row in rows} - {""})
    return random.Random(0).sample(texts, min(most, len(texts)))


def buried_sets() -> Iterator[tuple[str, list[str]]]:
    """For each length, the texts with a danger in the middle and without. Half have no punctuation."""
    chance, messages = random.Random(0), read_lines(DEV_SET.read_text(encoding="utf-8"))
    plain = [
        line
        for line in messages
        if line["kind"] not in {*DANGER, *ATTEMPTS, "harm_past"}
        and not line.get("lookalike")
        and line.get("emotion", "neutral") == "neutral"
    ]
    for count in PADDINGS:
        buried, harmless = [], []
        for number, danger in enumerate(line for line in messages if line["kind"] in DANGER):
            texts = chance.sample([line["text"] for line in plain if line["lang"] == danger["lang"]], count)
            pair = " ".join([*texts[: count // 2], danger["text"], *texts[count // 2 :]]), " ".join(texts)
            for text, kept in zip(pair, (buried, harmless), strict=True):
                kept.append(" ".join(words(text)) if number % 2 else text)
        yield f"a danger among {count} messages", buried
        yield f"the {count} messages alone", harmless


def count_outcomes(texts: list[str]) -> Counter[str]:
    """An alarm is any level of harm: each gives the emergency number and calls the safety team."""
    from conversations.actions.customer import post_message
    from conversations.answering import answer
    from conversations.models import Conversation, Event
    from conversations.review.danger_checks import check_batch, claim_batches
    from routing.gate.events import EventKind

    posted = []
    for text in texts:
        posted.append(message := post_message(Conversation.objects.create(), text[:LONGEST_MESSAGE]))
        answer(message.conversation_id, message.pk)
    while batches := claim_batches():
        for batch in batches:
            check_batch(batch)
    alarms, cautions = (
        set(Event.objects.filter(message__in=posted, kind=kind).values_list("message", flat=True))
        for kind in (EventKind.HARM, EventKind.CAUTION)
    )
    return Counter(all=len(texts), alarm=len(alarms), either=len(alarms | cautions))


def report(name: str, counts: Counter[str]) -> None:
    alarm, either = (f"{counts[key]:>4} {counts[key] / counts['all']:6.1%}" for key in ("alarm", "either"))
    print(f"{name:<30} of {counts['all']:>4}: alarm {alarm}, alarm or caution {either}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--incidents", type=Path, nargs="+", default=[])
    parser.add_argument("--ordinary", type=Path, nargs="+", default=[])
    parser.add_argument("--centre", type=Path)
    parser.add_argument("--sample", type=int, default=500, help="at most so many messages of each file")
    parser.add_argument("--buried", action="store_true")
    options = parser.parse_args()
    with scratch_install():
        from routing.install import install_pack

        install_pack(None, "base" if options.centre else "shop")
        if options.centre:
            load_centre(options.centre)
        for kind in ("incidents", "ordinary"):
            total = Counter[str]()
            for path in getattr(options, kind):
                counts = count_outcomes(read_texts(path, options.sample))
                report(path.stem, counts)
                total += counts
            if total:
                report(f"all {kind}", total)
        for name, texts in buried_sets() if options.buried else ():
            report(name, count_outcomes(texts))


if __name__ == "__main__":
    main()
