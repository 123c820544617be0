"""Russian in Latin letters: python -m benchmarks.triage_latinised [FILE.jsonl] [--errors]

Scores `ask` on a file's Russian messages as they are, then retyped in four spellings taken in turn.
"""

import argparse
import json
import os
import tempfile
from io import StringIO
from itertools import cycle
from pathlib import Path

from django.core.management import call_command

from benchmarks.scratch import scratch_install
from benchmarks.triage import DEV_SET, read_lines, score

ALPHABET = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
# A dash is a letter that is left out.
SPELLINGS = {
    "everyday": "a b v g d e e zh z i y k l m n o p r s t u f h ts ch sh sch - y - e yu ya",
    "passport": "a b v g d e e zh z i i k l m n o p r s t u f kh ts ch sh shch ie y - e iu ia",
    "forum": "a b v g d e jo zh z i j k l m n o p r s t u f h c ch sh shh ' y ' e ju ja",
    "text message": "a b v g d e e j z i i k l m n o p r s t u f x c 4 w w - i - e u ya",
}


def latinised(text: str, spelling: str) -> str:
    small = dict(zip(ALPHABET, (run.strip("-") for run in SPELLINGS[spelling].split()), strict=True))
    capital = {
        letter.upper(): run.upper() if text.isupper() else run.title() for letter, run in small.items()
    }
    return text.translate(str.maketrans(small | capital))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=DEV_SET)
    parser.add_argument("--errors", action="store_true", help="print each wrong outcome")
    options = parser.parse_args()
    russian = [line for line in read_lines(options.file.read_text("utf-8")) if line["lang"] == "ru"]
    retyped = [
        line | {"text": latinised(line["text"], spelling)}
        for line, spelling in zip(russian, cycle(SPELLINGS))
    ]
    os.environ.update(OPENAI_API_KEY="", OPENAI_BASE_URL="")
    with scratch_install(), tempfile.TemporaryDirectory() as folder:
        call_command("setup", stdout=StringIO())
        for name, lines in (("in Cyrillic", russian), ("in Latin letters", retyped)):
            path = Path(folder) / name
            path.write_text("\n".join(map(json.dumps, lines)), "utf-8")
            score(path, options.errors)


if __name__ == "__main__":
    main()
