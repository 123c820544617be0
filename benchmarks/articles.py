"""Scores the article search through the whole pipeline.

    python -m benchmarks.articles [--questions FILE.yaml] [FILE.jsonl ...]

The questions are laid out as in data/article_questions.yaml.
A JSON Lines file adds messages ({"text": ...}) that no demo article answers.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

import yaml

from benchmarks.scratch import scratch_install

QUESTIONS = Path(__file__).with_name("data") / "article_questions.yaml"


def linked(reply: str) -> str:
    link = re.search(r"/help/(\S+)", reply)
    return link[1] if link else ""


def main(questions: Path, files: list[Path]) -> None:
    from django.utils import timezone

    from policies.knowledge.actions import save_article
    from policies.knowledge.models import Article
    from routing.install import install_pack
    from routing.pipeline import respond
    from routing.state import DialogueState, Live
    from routing.store import current

    def outcome(text: str, right: str = "") -> str:
        """A customer who is offered the right title taps it."""
        live = Live(now=timezone.now())
        first = respond(current(), text, DialogueState(), live)
        if sent := linked(first.reply):
            return "right" if sent == right else "wrong"
        offered = first.state.offered_articles
        if right and any(
            linked(respond(current(), title, first.state, live).reply) == right for title in offered
        ):
            return "right after a tap"
        return "other titles offered" if offered else "none"

    labelled = yaml.safe_load(questions.read_bytes())
    install_pack(None, "shop")
    for fields in labelled["articles"]:
        fields["url"] = f"https://example.com/help/{fields['url']}"
        save_article(Article(language="en" if fields["title"].isascii() else "ru", **fields))
    outcomes = Counter(
        outcome(text, right) for right, texts in labelled["questions"].items() for text in texts
    )
    print(f"Questions that an article answers: {dict(outcomes)}")
    unanswered = {"Near misses": labelled["unanswered"]} | {
        file.name: [json.loads(line)["text"] for line in file.read_bytes().splitlines()] for file in files
    }
    for title, texts in unanswered.items():
        print(f"{title}: {dict(Counter(map(outcome, texts)))}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=Path, default=QUESTIONS)
    parser.add_argument("files", type=Path, nargs="*")
    options = parser.parse_args()
    with scratch_install():
        main(options.questions, options.files)
