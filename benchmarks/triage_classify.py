"""Scores `classify`: python -m benchmarks.triage_classify EXAMPLES.csv TEST.csv (columns text, topic)

Test lines whose topic has no examples are out of scope, and are left out.
"""

import csv
import sys
from pathlib import Path

from benchmarks.triage import Line, run_command


def read_csv(path: str) -> list[Line]:
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def main(examples: str, test: str) -> None:
    topics = {row["topic"] for row in read_csv(examples)}
    rows = [row for row in read_csv(test) if row["topic"] in topics]
    answers = run_command(["classify", "--examples", examples], rows)
    right = sum(answer["topic"] == row["topic"] for row, answer in zip(rows, answers, strict=True))
    print(f"{len(topics)} topics: {right} of {len(rows)} right, {right / len(rows):.1%}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
