"""Tries past chats on the draft rules in the background, with no model call."""

from collections import Counter
from datetime import timedelta

from django.db import models, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from conversations.review.models import ChatImport, Item
from conversations.review.past_chats import masked
from conversations.review.queue import assign_groups, draft_item, enqueue, reason_in
from routing.effects import Effects
from routing.gate.events import EventKind
from routing.pipeline import respond
from routing.provider.usage import Allowance
from routing.state import DialogueState, Live
from routing.store import draft_rules

CHUNK = 100
STALLED_AFTER = timedelta(minutes=2)


class Result(models.TextChoices):
    ANSWERED = "answered", _("The bot would answer")
    ASKED = "asked", _("It would ask what is meant")
    UNANSWERED = "unanswered", _("It would say that it does not know")
    HANDED_OVER = "handed_over", _("It would hand over to a person")


def advance_import(job_id: int) -> bool:
    """Try the next chunk; True if more is left. Safe to run twice: a chunk is saved once."""
    job = ChatImport.objects.filter(pk=job_id).first()
    if not (job and job.is_running):
        return False
    rules, live = draft_rules().without_voice(), Live(now=timezone.now())
    texts, results, items = job.texts[job.done : job.done + CHUNK], Counter(job.results), []
    for text in texts:
        # With no time allowed, no model is called.
        effects = respond(rules, text, DialogueState(), live, Allowance(deadline=0))
        results[_result(effects).value] += 1
        triage = effects.trace.triage
        if reason := reason_in(triage, [event.kind for event in effects.events]):
            items.append(draft_item(masked(text), reason, triage, chat_import=job))
    return _save_chunk(job, job.done + len(texts), results, items)


def fail_import(job_id: int) -> None:
    ChatImport.objects.filter(pk=job_id).update(has_failed=True, texts=[])


def stalled_imports() -> list[int]:
    running = ChatImport.objects.filter(done__lt=models.F("total"), has_failed=False)
    return list(running.filter(updated_at__lt=timezone.now() - STALLED_AFTER).values_list("pk", flat=True))


def _save_chunk(job: ChatImport, done: int, results: Counter[str], items: list[Item]) -> bool:
    assign_groups(items)
    changes = {"done": done, "results": dict(results), "queued": job.queued + len(items)}
    if done == job.total:
        changes["texts"] = []
    with transaction.atomic():
        unchanged = ChatImport.objects.filter(pk=job.pk, done=job.done)
        if not unchanged.update(updated_at=timezone.now(), **changes):
            return False
        enqueue(items)
    return done < job.total


def _result(effects: Effects) -> Result:
    kinds = {event.kind for event in effects.events}
    if effects.handoff:
        return Result.HANDED_OVER
    if EventKind.UNSURE in kinds:
        return Result.ASKED
    return Result.UNANSWERED if EventKind.UNANSWERED in kinds else Result.ANSWERED
