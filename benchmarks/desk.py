"""Times the staff pages over a large journal of made-up dialogues, and 10,000 articles from a help site.

Usage: SUPPORTBOT_DATA_DIR=$(mktemp -d) python -m benchmarks.desk [MESSAGES [PART_OF_ADDRESS]]
For PostgreSQL, also point DATABASE_URL at an empty database. A second run reuses the rows.
"""

import os
import random
import statistics
import sys
import time
import uuid
from datetime import timedelta
from functools import cache
from typing import Any

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "supportbot.settings")
django.setup()

from django.contrib.auth.models import User  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.db.models import Model  # noqa: E402
from django.test import Client  # noqa: E402
from django.test.utils import CaptureQueriesContext  # noqa: E402
from django.utils import timezone  # noqa: E402

from benchmarks.search import add_articles  # noqa: E402
from conversations.desk.models import SearchEntry  # noqa: E402
from conversations.insights.models import Miss  # noqa: E402
from conversations.insights.rollup import roll_up  # noqa: E402
from conversations.models import Conversation, Event, Handoff, Message  # noqa: E402
from conversations.review.models import Item  # noqa: E402
from conversations.review.queue import MOST_ITEMS  # noqa: E402
from language.embeddings import DIMENSIONS  # noqa: E402
from language.words import stems  # noqa: E402
from policies.help_sites.models import Finding, HelpSite, Page  # noqa: E402
from policies.knowledge.models import Article  # noqa: E402

MESSAGES_EACH = 6
LONG_DIALOGUE = 500
WAITING = 200
ARTICLES, MISSES = 10_000, 3000
CHANNELS = {"web": 900, "telegram": 99, "email": 1}
TEXTS = {
    "order_status": ["Where is my order", "Подскажите, где сейчас мой заказ"],
    "return_policy": ["Can I return the headphones", "Хочу вернуть наушники"],
    "delivery_info": ["How long does delivery of an order take", "Сколько идёт доставка заказа"],
    "warranty": ["Is the kettle under warranty", "Какая гарантия на чайник"],
}
TOPIC_WEIGHTS = [60, 25, 14, 1]
BOT_TEXT = "Your order has been shipped, and should reach you soon"


class Table:
    """Inserts rows past the ORM, which would take ten times as long."""

    def __init__(self, model: type[Model]) -> None:
        fields = model._meta.concrete_fields
        self.defaults = {f.attname: f.get_db_prep_save(f.get_default(), connection) for f in fields}
        columns, marks = ", ".join(f'"{f.column}"' for f in fields), ", ".join(["%s"] * len(fields))
        self.sql = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({marks})"
        self.rows: list[list[Any]] = []

    def add(self, **values: Any) -> None:
        self.rows.append(list((self.defaults | values).values()))

    def flush(self) -> None:
        connection.cursor().executemany(self.sql, self.rows)
        self.rows = []


def fill(total: int) -> None:
    tables = [Table(model) for model in (Conversation, Message, SearchEntry, Event, Handoff)]
    conversations, messages, entries, events, handoffs = tables
    chance, now, count, pk = random.Random(1), timezone.now(), total // MESSAGES_EACH, 0
    stemmed = cache(lambda text: " ".join(stems(text)))
    for index in range(count):
        at = connection.ops.adapt_datetimefield_value(now - timedelta(days=365 * (1 - index / count)))
        own = {"conversation_id": uuid.UUID(int=chance.getrandbits(128)).hex}
        is_waiting = index >= count - WAITING
        status, rating = "waiting" if is_waiting else "closed", chance.choice([None] * 20 + [1, 4, 5])
        [channel] = chance.choices(list(CHANNELS), list(CHANNELS.values()))
        conversations.add(
            id=own["conversation_id"], created_at=at, status=status, rating=rating, channel=channel
        )
        if is_waiting or chance.random() < 0.15:
            ended = None if is_waiting else at
            handoffs.add(id=index + 1, team="support", reason="route", opened_at=at, closed_at=ended, **own)
        for _ in range((LONG_DIALOGUE if index == count - 1 else MESSAGES_EACH) // 2):
            pk += 2
            topic = chance.choices(list(TEXTS), TOPIC_WEIGHTS)[0]
            text, number = chance.choice(TEXTS[topic]), chance.randrange(10**5, 10**6)
            emotion = "irritated" if chance.random() < 0.1 else "neutral"
            harm = "past" if chance.random() < 0.001 else "none"
            read = {"topic": topic, "emotion": emotion, "harm": harm}
            messages.add(id=pk, author="customer", text=f"{text} {number}", created_at=at, **read, **own)
            messages.add(id=pk + 1, author="bot", text=BOT_TEXT, question_id=pk, created_at=at, **own)
            entries.add(message_id=pk, stems=f"{stemmed(text)} {number}")
            entries.add(message_id=pk + 1, stems=stemmed(BOT_TEXT))
            if chance.random() < 0.2:
                kind, verdict = chance.choice([("limit_attempt", "pending"), ("unsure", "")])
                events.add(id=pk, message_id=pk, kind=kind, verdict=verdict, created_at=at, **own)
        if index % 5000 == 0 or index == count - 1:
            with transaction.atomic():
                for table in tables:
                    table.flush()


def derive() -> None:
    """What the background jobs would have made of the journal: the tallies, and a full review queue."""
    while roll_up(20_000):
        pass
    asked = Message.objects.filter(author="customer").order_by("-pk").values_list("pk", "text")[:MOST_ITEMS]
    Item.objects.bulk_create(
        Item(
            message_id=pk,
            text=text,
            reason=random.choice(Item.Reason.values),
            group=uuid.UUID(int=int(1000 * random.paretovariate(1))),
            vector=bytes(2 * DIMENSIONS),
        )
        for pk, text in asked
    )


def add_help_site() -> None:
    """With its pages and articles, and what a self-test would have found in them."""
    add_articles(ARTICLES)
    site = HelpSite.objects.create(url="https://help.example.com", every_days=HelpSite.Schedule.NEVER)
    urls = {article: f"{site.url}/{article.pk}" for article in Article.objects.all()}
    Page.objects.bulk_create(Page(site=site, url=url, outcome=Page.Outcome.READ) for url in urls.values())
    Finding.objects.bulk_create(
        Finding(
            site=site,
            key=url,
            url=url,
            title=article.title,
            body=f"{article.body}\nNew.",
            article=article,
            state=random.choice(Finding.State.values),
        )
        for article, url in urls.items()
    )
    Miss.objects.bulk_create(
        Miss(
            title=article.title,
            is_unreachable=False,
            questions=[{"question": article.title, "cause": "refused"}],
        )
        for article in list(urls)[:MISSES]
    )


def analyse() -> None:
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")


def pages() -> list[str]:
    today = timezone.localdate()
    month = f"from={today - timedelta(days=30)}&to={today}"
    long_ago = f"from={today - timedelta(days=330)}&to={today - timedelta(days=300)}"
    longest = Message.objects.latest("pk").conversation_id
    searches = ["q=orders", "q=наушниками", "q=kettles+warranty", "q=123456", "q=order+kettle"]
    filters = ["", month, long_ago, "topic=order_status", "topic=warranty", f"topic=order_status&{month}"]
    triage = ["emotion=irritated", "harm=past", "q=order&harm=past", f"q=order&{long_ago}"]
    of_conversations = [
        "status=closed",
        "q=order&status=closed",
        "q=order&topic=order_status",
        "q=order&emotion=irritated",
        "rating=1",
        "kind=limit_attempt",
        "channel=email",
        "channel=chatwoot",
        "outcome=protested",
    ]
    journals = [
        *("handoff/", "handoff/live/", "handoff/?tab=flagged", f"conversation/{longest}/change/"),
        *(f"message/?{query}" for query in [*searches, *filters, *triage, "author=operator"]),
        *(f"conversation/?{query}" for query in [*searches, *filters, *triage, *of_conversations]),
        *(f"event/?{query}" for query in [*searches, *filters, "kind=unsure", "verdict=pending"]),
    ]
    return [
        *(
            "",
            "?days=30",
            "?days=90",
            "review/item/",
            "review/item/?reason=unsure&page=9",
            "review/item/engine/",
            "insights/tally/unanswered/",
            "insights/tally/self-test/",
            "channels/connection/",
            "help_sites/helpsite/",
            f"help_sites/helpsite/{HelpSite.objects.get().pk}/articles/",
        ),
        *(f"knowledge/article/?{query}" for query in ["", "q=kettle", "q=bicycle"]),
        *(f"teaching/waytoask/?{query}" for query in ["", "q=kettle", "q=bicycle", "source__exact=tap"]),
        *(f"conversations/{page}" for page in journals),
    ]


def main() -> None:
    call_command("setup")
    if not Message.objects.exists():
        fill(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
        analyse()
        derive()
        add_help_site()
        analyse()
    client = Client(headers={"host": "localhost"})
    client.force_login(User.objects.filter(is_superuser=True)[0])
    print(f"{connection.vendor}, {Message.objects.count()} messages; median of 3\n   ms  cpu  queries")
    for page in (page for page in pages() if "".join(sys.argv[2:]) in page):
        runs = []
        for _ in range(3):
            wall, cpu = time.perf_counter(), time.process_time()
            with CaptureQueriesContext(connection) as queries:
                assert client.get(f"/admin/{page}").status_code == 200, page
            runs.append((time.perf_counter() - wall, time.process_time() - cpu))
        wall, cpu = (1000 * statistics.median(column) for column in zip(*runs, strict=True))
        print(f"{wall:5.0f} {cpu:4.0f} {len(queries):3}  /admin/{page}", flush=True)


if __name__ == "__main__":
    main()
