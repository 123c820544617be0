"""Times imports and searches on made-up data, in CPU time: python -m benchmarks.shop_data [ROWS]"""

import csv
import io
import random
import resource
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from benchmarks.scratch import scratch_install

KINDS = [
    ("headphones", "Наушники"), ("kettle", "Чайник"), ("lamp", "Лампа"), ("puzzle", "Пазл"),
    ("speaker", "Колонка"), ("blender", "Блендер"), ("backpack", "Рюкзак"), ("chair", "Стул"),
]  # fmt: skip
QUERIES = [
    "hedphones under 5000", "какие есть чайники?", "do you sell bicycles", "сколько весит рюкзак",
    "Hello! My old one broke last week, so I am looking for a black lamp for the bedroom, what do you have?",
]  # fmt: skip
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


def article(number: int) -> list[object]:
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
    for query in QUERIES * 20:
        started = time.process_time()
        search(query)
        times.append(1000 * (time.process_time() - started))
    print(f"  then median {statistics.median(times):.0f} ms, p95 {sorted(times)[94]:.0f} ms")


def main(size: int) -> None:
    from policies.knowledge.indexing import index_next_batch
    from routing.live import snapshot
    from routing.packs import load_pack
    from routing.state import DialogueState
    from routing.store import trained
    from routing.tools.run import Lookups
    from routing.tools.types import Customer, ProductLookup
    from routing.triage.read import utterance_of
    from routing.triage.result import Triage
    from routing.triage.shortlist.questions import Search

    brands = [made_up_word().title() for _ in range(2000)]
    import_rows("orders", "number stage email phone items promised_on", map(order, range(size)))
    import_rows(
        "products", "sku name_en name_ru price attributes", (product(row, brands) for row in range(size))
    )
    time_searches(
        "product search", lambda text: Lookups(Customer())([ProductLookup(query=text, language="en")])
    )
    import_rows("articles", "title body", map(article, range(size // 10)))
    timed("  prepare for search", lambda: sum(iter(index_next_batch, 0)))
    rules = trained(load_pack("base"))
    message = utterance_of(rules.book, Triage(text=""), DialogueState(), snapshot())
    time_searches("shortlist", lambda text: Search(rules.engine).for_question(message, text))
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    with scratch_install():
        main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
