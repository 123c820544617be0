"""The businesses that replies are timed for, each set up in an install of its own."""

import json
import os
import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from io import StringIO
from itertools import islice
from multiprocessing import get_context
from pathlib import Path

import django
from django.core.management import call_command

from benchmarks.content import load_centre, load_topics
from benchmarks.install import Install
from benchmarks.provider import SimulatedProvider
from benchmarks.traffic import RightModel, everyday_mix, read_messages
from benchmarks.triage import DEV_SET, Line

MOST_LEARNED = 700


@dataclass(frozen=True)
class Business:
    # Each answer's text, by its title.
    answers: dict[str, str]
    # For the first day.
    messages: list[Line]
    # What the bot learns from, and the first day's messages that are not among those.
    learned: list[Line]
    held_out: list[Line]
    # Spent once, on ways to ask and the Voice's first drafts.
    setup_tokens: int


def shop(messages: Path) -> Business:
    call_command("setup", pack="shop", stdout=StringIO())
    measured = everyday_mix(read_messages(messages))
    return _taught(measured, everyday_mix(read_messages(DEV_SET))[:MOST_LEARNED], measured)


def centre(path: Path) -> Business:
    """The model's ways to ask are replayed from CENTRE.asks.json."""
    call_command("setup", pack="base", stdout=StringIO())
    questions = load_centre(path)
    random.Random(1).shuffle(questions)
    asks = json.loads(path.with_suffix(".asks.json").read_bytes())
    ways = {each["title"]: asks.get(each["id"], []) for each in json.loads(path.read_bytes())["articles"]}
    learned = min(MOST_LEARNED, len(questions) // 2)
    return _taught(questions[::-1], questions[:learned], questions[learned:][::-1], ways)


def topics(examples: Path, test: Path) -> Business:
    """The messages keep their order. With nothing to replay, the model writes no ways to ask."""
    call_command("setup", pack="base", stdout=StringIO())
    messages = load_topics(examples, test)
    learned = min(MOST_LEARNED, len(messages) * 3 // 4)
    return _taught(messages[learned:], messages[:learned], messages[learned:])


def set_up(install: Install, kind: Callable[..., Business], *files: Path) -> Business:
    """In a new process, since Django can be set up only once in each."""
    with ProcessPoolExecutor(1, get_context("spawn"), _enter, (install,)) as process:
        return process.submit(kind, *files).result()


def _enter(install: Install) -> None:
    os.environ.update(install.environment(), DJANGO_SETTINGS_MODULE="supportbot.settings")
    django.setup()


def _taught(
    messages: list[Line], learned: list[Line], held_out: list[Line], ways: dict[str, list[str]] | None = None
) -> Business:
    """As the bot stands a few minutes after its content has come in."""
    from django.db import connection
    from django.test import override_settings

    from policies.knowledge.models import Article
    from routing.store import published_book
    from routing.teaching.writing import answers_due, write_ways
    from routing.voice.briefs import common_briefs, pool_key, role_of
    from routing.voice.pool import open_pool
    from routing.voice.tasks import PREFILLED_BRIEFS, prefill

    book = published_book()
    with SimulatedProvider() as provider, override_settings(OPENAI_BASE_URL=provider.url):
        provider.default = RightModel([], ways)
        while due := list(answers_due(book)):
            if not all(map(write_ways, due)):
                raise RuntimeError("The ways to ask were not written.")
        for brief in islice(common_briefs(book), PREFILLED_BRIEFS):
            prefill([open_pool(pool_key(book, brief), brief, role_of(book, brief)).pk])
    facts = {fact.title: next(iter(fact.text.values()), "") for fact in book.facts.values()}
    wordings = {route.title: next(iter(route.wording.values()), "") for route in book.routes.values()}
    answers = facts | wordings | dict(Article.objects.values_list("title", "body"))
    connection.close()
    return Business(answers, messages, learned, held_out, provider.tokens)
