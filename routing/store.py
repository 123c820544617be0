"""Published revisions, and the rules that this process keeps in memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING
from uuid import UUID, uuid4

from django.core.management.base import CommandError
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext as _

from infra.memory import give_memory_back
from infra.sql import select_uuid
from policies.audit import Actor, audit
from routing.models import LearnedExample, Revision
from routing.rulebook.draft import draft_book, draft_stamp, read_draft
from routing.rulebook.schema import Route, Rulebook, VoiceMode

if TYPE_CHECKING:
    from routing.triage.local.engine import LocalEngine

# Engines are megabytes each, so a rollback further than this trains again.
ENGINES_KEPT = 5
# The code that trains and reads an engine.
ENGINE_SOURCES = ("language", "routing/triage")

# Sent after commit, with `revision` and `user`.
published = Signal()


@dataclass(frozen=True)
class Rules:
    # None until published.
    revision: int | None
    book: Rulebook
    engine: "LocalEngine"
    learned_ids: tuple[int, ...] = ()

    def with_routes(self, routes: dict[str, Route]) -> "Rules":
        return replace(self, book=self.book.model_copy(update={"routes": routes}))

    def without_voice(self) -> "Rules":
        """For trials in bulk: a model's courtesy costs money, and varies by chance."""
        plain = {"voice_mode": VoiceMode.APPROVED}
        return self.with_routes({key: row.model_copy(update=plain) for key, row in self.book.routes.items()})


class NotPublished(CommandError):
    """A command prints it as advice, with no traceback."""

    def __init__(self) -> None:
        super().__init__("No rules are published yet. Run `python manage.py setup`.")


class _Memory:
    """The last rules loaded, under the stamp that they were loaded for."""

    def __init__(self) -> None:
        self.lock = Lock()
        self.held: tuple[object, Rules] | None = None

    def get(self, stamp: object) -> Rules | None:
        held = self.held
        return held[1] if held and held[0] == stamp else None


_current, _draft = _Memory(), _Memory()


def current() -> Rules:
    """The rules in force. One tiny query tells whether any process has published since."""
    stamp = _latest_stamp()
    if rules := _current.get(stamp):
        return rules
    with _current.lock:
        if rules := _current.get(_latest_stamp()):
            return rules
        revision = Revision.objects.defer(None).latest("id")
        rules = rules_of(revision)
        _current.held = (revision.stamp, rules)
        return rules


def last_loaded() -> Rules | None:
    """With no query, for when the database is out of reach. They may be a revision behind."""
    held = _current.held
    return held[1] if held else None


def current_book() -> Rulebook:
    """For pages that need no engine, so that they never wait for one to load."""
    stamp = _latest_stamp()
    return rules.book if (rules := _current.get(stamp)) else _published_book(stamp)


def published_book() -> Rulebook:
    """Empty before the first publish, so that staff pages open all the same."""
    try:
        return current_book()
    except NotPublished:
        return Rulebook()


def draft_rules() -> Rules:
    """The draft, ready to answer. It trains when examples have changed, so hold no transaction."""
    with _draft.lock:
        stamp = draft_stamp()
        if rules := _draft.get(stamp):
            return rules
        rules = trained(read_draft())
        _draft.held = (stamp, rules)
        return rules


def rules_of(revision: Revision) -> Rules:
    """Any revision, as it can answer now: without the examples erased since."""
    from routing.triage.local.engine import LocalEngine

    stored, recipe = memoryview(revision.engine), _recipe()
    if bytes(stored[: len(recipe)]) == recipe:
        engine = LocalEngine.loads(bytes(stored[len(recipe) :]))
        return Rules(revision.pk, revision.book, engine, tuple(revision.learned_ids))
    rules = _train(revision.book, revision.learned_ids, previous=None)
    # An erasure during the training has changed the stamp, and then this engine is not kept.
    Revision.objects.filter(pk=revision.pk, stamp=revision.stamp).update(
        engine=recipe + rules.engine.dumps(), learned_ids=rules.learned_ids
    )
    return replace(rules, revision=revision.pk)


def trained(book: Rulebook, learned_ids: Sequence[int] | None = None) -> Rules:
    """Unpublished rules for this book and these learned examples (or all), reusing the latest engine."""
    try:
        previous = _draft.held[1].engine if _draft.held else current().engine
    except NotPublished:
        previous = None
    return _train(book, learned_ids, previous)


def freeze(user: Actor, rules: Rules, reason: str) -> Revision:
    """Put these rules in force. Checking them first is the caller's job."""
    engine = _recipe() + rules.engine.dumps()
    with transaction.atomic():
        erased = set(rules.learned_ids) - set(LearnedExample.objects.values_list("pk", flat=True))
        revision = Revision.objects.create(
            rulebook=rules.book.model_dump_json(),
            learned_ids=rules.learned_ids,
            engine=b"" if erased else engine,
            author_id=user.pk if user else None,
            reason=reason,
        )
        recent = list(Revision.objects.values_list("pk", flat=True)[:ENGINES_KEPT])
        Revision.objects.filter(pk__lt=recent[-1]).exclude(engine=b"").update(engine=b"")
        audit(user, revision, _("Published: %(reason)s") % {"reason": reason})
        transaction.on_commit(lambda: published.send(Revision, revision=revision, user=user))
    if not erased:
        _current.held = (revision.stamp, replace(rules, revision=revision.pk))
    return revision


@transaction.atomic
def erase_examples(examples: QuerySet[LearnedExample]) -> None:
    """Delete them, and every engine that learned from them. Call `current` afterwards to train anew."""
    erased = set(examples.values_list("pk", flat=True))
    if not erased:
        return
    examples.delete()
    used = [pk for pk, ids in Revision.objects.values_list("pk", "learned_ids") if erased.intersection(ids)]
    for pk in used:
        Revision.objects.filter(pk=pk).update(engine=b"", stamp=uuid4())


def taught_since(revision: Revision) -> QuerySet[LearnedExample]:
    """The draft's learned examples that this revision lacks."""
    return LearnedExample.objects.exclude(pk__in=revision.learned_ids).order_by("-pk")


def has_unpublished_changes() -> bool:
    """Two tiny queries, unless the draft or the revision has changed since the last call."""
    try:
        return _differs(draft_stamp(), _latest_stamp())
    except NotPublished:
        return True


@lru_cache(maxsize=1)
def _differs(_draft_stamp: UUID | None, stamp: UUID) -> bool:
    book = draft_book()
    learned_ids = Revision.objects.values_list("learned_ids", flat=True).get(stamp=stamp)
    return book != _published_book(stamp) or list(_learned(book).values_list("pk", flat=True)) != learned_ids


@lru_cache(maxsize=1)
def _published_book(stamp: UUID) -> Rulebook:
    return Revision.objects.get(stamp=stamp).book


@cache
def _recipe() -> bytes:
    """A stored engine begins with this digest, so that one made by other code is never loaded."""
    root = Path(__file__).parent.parent
    paths = sorted(path for folder in ENGINE_SOURCES for path in (root / folder).rglob("*.*"))
    return blake2b(b"".join(path.read_bytes() for path in paths if path.suffix != ".pyc")).digest()


def _latest_stamp() -> UUID:
    stamp = select_uuid("SELECT stamp FROM routing_revision ORDER BY id DESC LIMIT 1")
    if stamp is None:
        raise NotPublished
    return stamp


def _learned(book: Rulebook) -> QuerySet[LearnedExample]:
    return LearnedExample.objects.filter(topic__in=list(book.topics)).order_by("pk")


def _train(book: Rulebook, only: Sequence[int] | None, previous: "LocalEngine | None") -> Rules:
    # Imported late: it loads scikit-learn, which most commands and pages never need.
    from routing.triage.local.training import train

    wanted = None if only is None else set(only)
    learned = [example for example in _learned(book) if wanted is None or example.pk in wanted]
    engine = train(book, [(example.text, example.topic) for example in learned], previous=previous)
    give_memory_back()
    return Rules(None, book, engine, tuple(example.pk for example in learned))
