"""Runs the self-test in short steps, whenever the published rules or the articles have changed."""

import time
from datetime import timedelta
from itertools import islice

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from conversations.insights.models import Contradiction, Miss, SelfTest
from conversations.insights.self_test.asking import Case, ask, cases
from conversations.insights.self_test.contradictions import contradictions, sources
from infra.waiting import taking_turns
from policies.knowledge.index import ARTICLES
from policies.knowledge.indexing import waiting_articles
from routing.models import ClosedTopic, Revision
from routing.store import Rules, current

MOST_ANSWERS = 3000
STEP_SECONDS = 3
LEASE = timedelta(minutes=5)


def current_version() -> str:
    """Empty until there is something to test."""
    revision = Revision.objects.order_by("pk").values_list("pk", flat=True).last()
    closed = ClosedTopic.objects.count()
    return f"{revision} {closed} {ARTICLES.mark()}" if revision and not waiting_articles().exists() else ""


def advance_self_test() -> bool:
    """True if there is more to do."""
    version, now = current_version(), timezone.now()
    SelfTest.objects.get_or_create(pk=1)
    due = SelfTest.objects.exclude(version=version, finished_at__isnull=False)
    if not (
        version
        and due.filter(Q(leased_until=None) | Q(leased_until__lt=now)).update(leased_until=now + LEASE)
    ):
        return False
    test, rules = SelfTest.load(), current()
    # A large index is rebuilt in the background, and until then new articles would seem unreachable.
    is_ready = ARTICLES.is_current()
    if is_ready and test.version != version:
        _start(test, rules, version)
    elif is_ready:
        _step(test, rules)
    SelfTest.objects.update(leased_until=None)
    return is_ready and not test.finished_at


@transaction.atomic
def _start(test: SelfTest, rules: Rules, version: str) -> None:
    every = cases(rules.book)
    test.cases = list(islice(every, MOST_ANSWERS))
    test.version, test.total, test.done, test.finished_at = version, len(test.cases), 0, None
    test.skipped = sum(1 for _case in every)
    test.save()
    Miss.objects.all().delete()


def _step(test: SelfTest, rules: Rules) -> None:
    if test.done == test.total:
        _finish(test, contradictions(sources(rules.book)))
        return
    deadline, misses = time.monotonic() + STEP_SECONDS, []
    while test.done < test.total and time.monotonic() < deadline:
        with taking_turns():
            misses.append(ask(rules, Case(*test.cases[test.done])))
        test.done += 1
    with transaction.atomic():
        Miss.objects.bulk_create(filter(None, misses))
        test.save(update_fields=["done"])


@transaction.atomic
def _finish(test: SelfTest, found: list[Contradiction]) -> None:
    dismissed = set(Contradiction.objects.filter(is_dismissed=True).values_list("key", flat=True))
    Contradiction.objects.filter(is_dismissed=False).delete()
    Contradiction.objects.bulk_create(it for it in found if it.key not in dismissed)
    test.cases, test.finished_at = [], timezone.now()
    test.save()
