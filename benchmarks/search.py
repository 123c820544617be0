"""Times imports and searches on made-up data, in CPU time."""

import argparse
import csv
import io
import random
import resource
import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import numpy as np

from benchmarks.scratch import scratch_install

KINDS = [
    ("headphones", "Наушники"), ("kettle", "Чайник"), ("lamp", "Лампа"), ("puzzle", "Пазл"),
    ("speaker", "Колонка"), ("blender", "Блендер"), ("backpack", "Рюкзак"), ("chair", "Стул"),
]  # fmt: skip
QUERIES = [
    "hedphones under 5000", "какие есть чайники?", "do you sell bicycles", "сколько весит рюкзак",
    "Hello! My old one broke last week, so I am looking for a black lamp for the bedroom, what do you have?",
]  # fmt: skip
WAYS_EACH = 6
chance = random.Random(1)


def made_up_word() -> str:
    return "".join(chance.choice("bdklmnrstvz") + chance.choice("aeiou") for _ in range(3))


def product(number: int, brands: Sequence[str]) -> list[object]:
    (english, russian), model = chance.choice(KINDS), f"{chance.choice(brands)} X{number % 20_000}"
    return [f"P-{number}", f"{model} {english}", f"{russian} {model}", 500 + number % 9000, "Weight: 1 kg"]


def order(number: int) -> list[object]:
    return [
        f"{number:07}",
        "shipped",
        f"c{number}@example.com",
        "+1 202 555 0101",
        f"P-{number}",
        "31.12.2030",
    ]


def article(number: int) -> list[str]:
    kind = chance.choice(KINDS)[0]
    steps = (f"Hold the {made_up_word()} button of the {kind} until the light turns green." for _ in range(5))
    return [f"How do I set up the {made_up_word()} {kind} {number}?", " ".join(steps)]


def timed(title: str, work: Callable[[], object]) -> None:
    started = time.process_time()
    work()
    print(f"{title}: {time.process_time() - started:.1f} s", flush=True)


def import_rows(table: str, header: str, rows: Iterable[list[object]]) -> None:
    from policies.tables.jobs import importer_for
    from policies.tables.read import Choices

    text = io.StringIO()
    csv.writer(text).writerows([header.split(), *rows])
    importer, started = importer_for(table), time.process_time()
    plan = importer.plan(importer.read(io.BytesIO(text.getvalue().encode()), "file.csv", Choices()).rows)
    print(f"Check {plan.created} {table}: {time.process_time() - started:.1f} s")
    timed("  save", partial(importer.save, plan))


def time_searches(title: str, search: Callable[[str], object]) -> None:
    timed(f"First {title}, which builds the index", partial(search, QUERIES[0]))
    times = []
    for number, query in enumerate(QUERIES * 20):
        started = time.process_time()
        # A new text each time, so that no cache has it.
        search(f"{query} {number}")
        times.append(1000 * (time.process_time() - started))
    print(f"  then median {statistics.median(times):.1f} ms, p95 {sorted(times)[94]:.1f} ms")


def records(size: int) -> None:
    from routing.tools.run import Lookups
    from routing.tools.types import Customer, ProductLookup

    brands = [made_up_word().title() for _ in range(2000)]
    import_rows("orders", "number stage email phone items promised_on", map(order, range(size)))
    import_rows(
        "products", "sku name_en name_ru price attributes", (product(row, brands) for row in range(size))
    )
    time_searches(
        "product search", lambda text: Lookups(Customer())([ProductLookup(query=text, language="en")])
    )


def add_articles(size: int) -> None:
    """With their ways to ask. The vectors are random, since real ones take minutes and search no slower."""
    from language.embeddings import DIMENSIONS
    from language.search_vectors import search_encoder_name
    from policies.knowledge.models import Article, Passage
    from policies.search.answers import stored
    from policies.search.common_words import telling_stems
    from routing.teaching.models import WayToAsk

    noise, encoder = np.random.default_rng(1), search_encoder_name()

    def vector() -> bytes:
        return stored(noise.normal(0, DIMENSIONS**-0.5, DIMENSIONS).astype(np.float32))

    rows = Article.objects.bulk_create(
        Article(title=title, body=body, language="en", is_indexed=True)
        for title, body in map(article, range(size))
    )
    Passage.objects.bulk_create(
        Passage(
            article=row,
            text=row.body,
            terms=" ".join(telling_stems(f"{row.title} {row.body}")),
            vector=vector(),
            ways=vector(),
            encoder=encoder,
        )
        for row in rows
    )
    WayToAsk.objects.bulk_create(
        WayToAsk(
            article=row, text=row.title, source=WayToAsk.Source.WRITTEN, vector=vector(), encoder=encoder
        )
        for row in rows * WAYS_EACH
    )


def articles(size: int) -> None:
    from policies.knowledge.index import ARTICLES, ArticleIndex
    from routing.live import snapshot
    from routing.packs import load_pack
    from routing.state import DialogueState
    from routing.store import trained
    from routing.teaching.index import WAYS, WaysIndex
    from routing.triage.read import utterance_of
    from routing.triage.result import Triage
    from routing.triage.shortlist.questions import Search

    add_articles(size)
    ARTICLES.mark_changed()
    WAYS.mark_changed()
    rules = trained(load_pack("base"))
    # Triage has read a message before its shortlist is made, so the topics' scores are at hand.
    scores = rules.engine.topic_scores(QUERIES[0])

    def shortlist(text: str) -> object:
        message = utterance_of(rules.book, Triage(text=text, scores=scores), DialogueState(), snapshot())
        return Search(rules.engine).for_question(message, text)

    time_searches(f"shortlist over {size:,} articles", shortlist)
    timed("The articles' index after an edit", ArticleIndex)
    timed(f"The index of {size * WAYS_EACH:,} ways to ask after an edit", WaysIndex)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--articles", type=int, default=10_000)
    parser.add_argument("--records", type=int, default=100_000, help="orders, and as many products")
    options = parser.parse_args()
    with scratch_install():
        if options.records:
            records(options.records)
        if options.articles:
            articles(options.articles)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
