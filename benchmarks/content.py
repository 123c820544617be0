"""Scores the whole pipeline on a business's own content, with the base pack and nothing else.

    python -m benchmarks.content [CENTRE.json ...] [--ways] [--errors]
    python -m benchmarks.content --topics EXAMPLES.csv TEST.csv

A help centre is laid out as data/help-centre.json is, with each body in Markdown. A question may also `quote`
some words of its answer. With --ways, CENTRE.asks.json gives each article's other ways to ask, by its title
or its page's id. The CSV files have a header, then a text and its topic; a test message whose topic has no
examples is out of scope. A model is used if OPENAI_BASE_URL names one.
"""

import argparse
import csv
import json
from collections import Counter, defaultdict
from io import BytesIO
from pathlib import Path
from typing import Any

from benchmarks.scratch import scratch_install

OWN_CENTRE = Path(__file__).with_name("data") / "help-centre.json"


def ask(text: str) -> Any:
    from routing.live import snapshot
    from routing.pipeline import respond
    from routing.state import DialogueState
    from routing.store import current

    return respond(current(), text, DialogueState(), snapshot())


def speak(code: str) -> None:
    """Publishes the language that ships under this code, if the rules lack it."""
    from django.core.management import call_command

    from routing.rulebook.draft import read_draft
    from routing.store import current, freeze, trained

    if code not in current().book.languages:
        call_command("add_language", code)
        freeze(None, trained(read_draft()), "For a benchmark.")


def import_pages(pages: list[dict[str, str]], language: str | None) -> dict[str, list[Any]]:
    """As an owner would, from a Markdown file each. Gives the articles that each page made, by its id."""
    from policies.knowledge.importer import FILE, ArticleImporter
    from policies.knowledge.models import Article
    from policies.tables.files import File, bundle
    from policies.tables.read import Choices

    by_name = {page["title"].replace("/", " "): page for page in pages}
    name, content = bundle([File(f"{name}.md", page["body"].encode()) for name, page in by_name.items()])
    importer = ArticleImporter()
    table = importer.read(BytesIO(content), name, Choices())
    for row in table.rows:
        row.values.setdefault("language", language)
    importer.save(importer.plan_table(table))
    made = defaultdict(list)
    for row in table.rows:
        made[by_name[row.values[FILE.key]]["id"]] += Article.objects.filter(title=row.values["title"])
    return made


def load_centre(path: Path, with_ways: bool = False) -> list[dict[str, Any]]:
    """Replaces the articles. Gives the questions, each with the ids that the bot knows its answers by."""
    from django.db import transaction

    from policies.knowledge.actions import delete_articles
    from policies.knowledge.index import ARTICLES
    from policies.knowledge.indexing import index_articles
    from policies.knowledge.models import Article
    from policies.schema import article_id

    centre = json.loads(path.read_bytes())
    speak(centre.get("language", "en"))
    ways = json.loads(path.with_suffix(".asks.json").read_bytes()) if with_ways else {}
    delete_articles(Article.objects.all())
    made = import_pages(centre["articles"], centre.get("language"))
    for key, articles in made.items():
        for article in articles:
            article.questions = "\n".join(ways.get(article.title) or ways.get(key, []))
            article.save()
    index_articles(Article.objects.all())
    # Outside a transaction, a slow index would be rebuilt aside while the old one answered.
    with transaction.atomic():
        ARTICLES.get()
    questions = []
    for question in centre["questions"]:
        pages = [made[key] for key in question["answers"]]
        quote = _plain(question.get("quote", ""))
        answers = [
            article
            for page in pages
            for article in [each for each in page if quote in _plain(each.body)] or page
        ]
        ids, titles = {article_id(each.pk) for each in answers}, [each.title for each in answers]
        questions.append({"text": question["text"], "answers": ids, "titles": titles, "quote": quote})
    return questions


def _plain(text: str) -> str:
    from language.words import words

    return " ".join(words(text))


def load_topics(examples: Path, test: Path) -> list[dict[str, Any]]:
    """Publishes a topic with a plain answer for each label."""
    from routing.packs import load_pack
    from routing.rulebook.schema import Route, Topic
    from routing.store import freeze, trained

    def rows(path: Path) -> list[tuple[str, str]]:
        with path.open(encoding="utf-8", newline="") as file:
            return [(" ".join(row[0].split()), row[1].lower()) for row in csv.reader(file) if row[0].strip()][
                1:
            ]

    book, pairs = load_pack("base"), [pair for pair in rows(examples) if pair[1]]
    topics, routes = dict(book.topics), dict(book.routes)
    for key in dict.fromkeys(topic for _text, topic in pairs):
        title = key.replace("_", " ").capitalize()
        asked = "\n".join(text for text, topic in pairs if topic == key)
        topics[key] = Topic(title=dict.fromkeys(book.languages, title), examples=asked)
        routes[key] = Route(title=title, topic=key, wording=dict.fromkeys(book.languages, f"On {title}."))
    freeze(None, trained(book.model_copy(update={"topics": topics, "routes": routes})), "For a benchmark.")
    titles = {key: [routes[key].title] for _text, key in pairs}
    return [
        {"text": text, "answers": {key} & titles.keys(), "titles": titles.get(key, [])}
        for text, key in rows(test)
    ]


def outcome(question: dict[str, Any], effects: Any) -> str:
    from routing.rulebook.schema import TopicKind
    from routing.store import current

    trace, topics = effects.trace, current().book.topics
    if effects.handoff:
        return "handoff"
    if any(topics[key].kind.is_attempt for key in trace.topics):
        return "refusal"
    if trace.given:
        return "right" if question["answers"].intersection(trace.given) else "wrong"
    if any(topics[key].kind is TopicKind.SMALLTALK for key in trace.topics):
        return "small talk"
    return "offered" if question["answers"].intersection(trace.offered) else "asked"


def score(questions: list[dict[str, Any]], show_errors: bool) -> Counter[str]:
    counts = Counter[str]()
    for question in questions:
        effects = ask(question["text"])
        result, kind = outcome(question, effects), "answerable" if question["answers"] else "unanswerable"
        counts.update(["all", kind, result, f"{kind} {result}"] + ["calls"] * len(effects.trace.model_calls))
        if result == "right" and question.get("quote"):
            counts.update(quoted=1, whole=question["quote"] in _plain(effects.reply))
        if show_errors and result in ("wrong", "refusal", "handoff", "small talk"):
            trace = effects.trace
            print(f"  {result} {trace.articles or trace.topics} harm {trace.triage.harm}: {question['text']}")
    return counts


def score_titles() -> Counter[str]:
    from policies.knowledge.models import Article

    titles = list(Article.objects.values_list("title", flat=True))
    return Counter(titles=len(titles), own=sum(ask(title).trace.articles == (title,) for title in titles))


def report(name: str, counts: Counter[str]) -> None:
    bad = counts["wrong"] + counts["refusal"] + counts["handoff"]
    reached = counts["right"] + counts["offered"]
    kept_quiet = counts["unanswerable"] - counts["unanswerable wrong"]
    print(
        f"{name:<20} at once {counts['right'] / counts['answerable']:.1%}, "
        f"or among three {reached / counts['answerable']:.1%} of {counts['answerable']}; "
        f"wrong, refused or handed over {bad / counts['all']:.1%} "
        f"({counts['wrong']}, {counts['refusal']}, {counts['handoff']}) of {counts['all']}; "
        f"right or rightly unanswered {(counts['right'] + kept_quiet) / counts['all']:.1%}; "
        f"the very sentence {counts['whole']} of {counts['quoted']}; "
        f"own title {counts['own']} of {counts['titles']}; model calls {counts['calls']}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("centres", type=Path, nargs="*", default=[OWN_CENTRE])
    parser.add_argument("--ways", action="store_true")
    parser.add_argument("--topics", type=Path, nargs=2)
    parser.add_argument("--errors", action="store_true", help="print each wrong outcome")
    options = parser.parse_args()
    with scratch_install():
        from routing.install import install_pack

        if options.topics:
            report(options.topics[1].stem, score(load_topics(*options.topics), options.errors))
            return
        install_pack(None, "base")
        total = Counter[str]()
        for path in options.centres:
            counts = score(load_centre(path, options.ways), options.errors) + score_titles()
            report(path.stem, counts)
            total += counts
        report("together", total)


if __name__ == "__main__":
    main()
