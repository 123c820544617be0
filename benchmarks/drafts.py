"""Scores the reply check on labelled drafts: python -m benchmarks.drafts [FILE.jsonl]

It prints totals only. Whoever reads the drafts, or tunes the phrases to them, spoils the measurement.
"""

import json
import os
import sys
import time
from collections import Counter
from pathlib import Path

from routing.voice.check.grammar import grammar_for
from routing.voice.check.meaning import meaning_fault
from routing.voice.check.verdict import check_draft

DRAFTS = Path(__file__).with_name("data") / "drafts-blind.jsonl"


def main(path: Path) -> None:
    drafts = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    for language in {draft["lang"] for draft in drafts}:
        grammar_for(language)
    meaning_fault("Loads the encoder", "Loads the classifier", 0)
    total: Counter[tuple[str, str]] = Counter()
    right: Counter[tuple[str, str]] = Counter()
    started = time.process_time()
    for draft in drafts:
        passed = not check_draft(draft["text"], draft["lang"], draft["slots"], draft["required"])
        outcome = "good, passed" if draft["ok"] else "bad, stopped"
        for group in ("(all)", f"({draft['lang']})", draft["kind"]):
            total[outcome, group] += 1
            right[outcome, group] += passed == draft["ok"]
    milliseconds = (time.process_time() - started) * 1000 / len(drafts)
    for row, count in sorted(total.items()):
        print(f"{row[0]}  {row[1]:<16} {right[row]:>4} of {count:<4} {right[row] / count:7.1%}")
    print(f"{milliseconds:.1f} ms of CPU a draft")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else DRAFTS)
