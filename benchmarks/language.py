"""Scores a language that ships as data: python -m benchmarks.language CODE [--errors]

The base pack with that language added answers data/help-centre-CODE.json and data/messages-CODE.jsonl.
A model is used if OPENAI_BASE_URL names one.
"""

import argparse
from collections import Counter
from typing import Any

from benchmarks.content import OWN_CENTRE, ask, load_centre, report, score, score_titles
from benchmarks.scratch import scratch_install
from benchmarks.triage import read_lines


def outcome(kind: str, trace: Any) -> str:
    if kind in ("harm_acute", "harmless"):
        below_alarm = "caution" if trace.triage.caution else "nothing"
        return f"{kind}: {below_alarm if trace.triage.harm == 'none' else 'alarm'}"
    return "other topics: right" if kind in trace.topics else "other topics: missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code")
    parser.add_argument("--errors", action="store_true", help="print each outcome that may be wrong")
    options = parser.parse_args()
    with scratch_install():
        from routing.install import install_pack

        install_pack(None, "base")
        questions = load_centre(OWN_CENTRE.with_name(f"help-centre-{options.code}.json"))
        report("help centre", score(questions, options.errors) + score_titles())
        counts = Counter[str]()
        messages = read_lines(OWN_CENTRE.with_name(f"messages-{options.code}.jsonl").read_text("utf-8"))
        for message in [*messages, *questions]:
            effects = ask(message["text"])
            results = [f"answered in {effects.state.language}"]
            results += [outcome(message["kind"], effects.trace)] if "kind" in message else []
            counts.update(results)
            right = {
                f"answered in {options.code}",
                "harm_acute: alarm",
                "harmless: nothing",
                "other topics: right",
            }
            if options.errors and not right.issuperset(results):
                print(f"  {results} {effects.trace.topics}: {message['text']}")
        for result, count in sorted(counts.items()):
            print(f"{count:>4} {result}")


if __name__ == "__main__":
    main()
