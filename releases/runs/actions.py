"""Every change of state that staff can ask for: start or stop a run, publish, override, roll back."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from conversations.actions.journal import Refused
from policies.audit import Actor, audit
from releases.models import Run
from releases.tasks import carry_out_run
from routing.models import Revision
from routing.provider.client import is_configured, models_in_use
from routing.rulebook.draft import draft_book, draft_stamp, write_draft
from routing.rulebook.validation import problems
from routing.store import erase_examples, freeze, rules_of, taught_since, trained
from routing.upgrade.rules import upgraded

# Publishing runs stay, as the record of who published what and why.
TRIALS_KEPT_FOR = timedelta(days=30)


@transaction.atomic
def start_trial(user: Actor, kind: Run.Kind) -> Run:
    """Try the draft. A second click joins the run that the first began."""
    if kind is Run.Kind.COMPARISON and not is_configured():
        raise Refused(_("The naive bot is a language model with one prompt, and no model is set."))
    trials = Run.objects.exclude(kind=Run.Kind.PUBLISH)
    if running := trials.filter(kind=kind, status__in=Run.UNFINISHED, draft_stamp=draft_stamp()).first():
        return running
    if trials.filter(status__in=Run.UNFINISHED).exists():
        # So that trials never take every worker that a publish could use.
        raise Refused(_("Another run is under way. Wait for it, or open it and stop it."))
    trials.filter(created_at__lt=timezone.now() - TRIALS_KEPT_FOR).delete()
    return _start(user, _of_the_draft(kind), in_background=True)


@transaction.atomic
def start_publishing(
    user: Actor, reason: str, *, override_reason: str = "", in_background: bool = True
) -> Run:
    """The draft as it is now goes live if it passes. Later edits stay in the draft."""
    run = _of_the_draft(Run.Kind.PUBLISH)
    if blocking := [problem.text for problem in problems(run.book) if problem.blocking]:
        raise Refused(_("Fix these problems first: %(problems)s") % {"problems": " ".join(blocking)})
    run.reason, run.override_reason = reason, override_reason
    _stop_publishing()
    return _start(user, run, in_background)


@transaction.atomic
def override(user: Actor, blocked: Run, why: str) -> Run:
    """Publish the very rules that were blocked, whatever the scenarios say."""
    if not why.strip():
        raise Refused(_("Say why these failures may go live."))
    _stop_publishing()
    if not may_be_overridden(blocked):
        raise Refused(_("Other rules have been published since. Publish the draft again."))
    run = Run(
        kind=Run.Kind.PUBLISH,
        rulebook=blocked.rulebook,
        draft_stamp=blocked.draft_stamp,
        reason=blocked.reason,
        override_reason=why.strip(),
    )
    return _start(user, run, in_background=True)


def may_be_overridden(run: Run) -> bool:
    return run.status == Run.Status.BLOCKED and run.base == Revision.objects.first()


@transaction.atomic
def stop(user: Actor, run: Run) -> None:
    if Run.objects.filter(pk=run.pk, status__in=Run.UNFINISHED).update(
        status=Run.Status.STOPPED, rulebook=""
    ):
        audit(user, run, _("Stopped the run."))


def roll_back(user: Actor, revision: Revision, *, reset_draft: bool) -> Revision:
    """An earlier release goes live again as a new one, at once and unchecked."""
    book = upgraded(revision.book)
    rules = rules_of(revision) if book == revision.book else trained(book, revision.learned_ids)
    with transaction.atomic():
        _stop_publishing()
        if reset_draft:
            write_draft(user, rules.book)
            erase_examples(taught_since(revision))
        return freeze(user, rules, _("Rolled back to release %(number)s.") % {"number": revision.pk})


def _of_the_draft(kind: Run.Kind) -> Run:
    return Run(kind=kind, draft_stamp=draft_stamp(), rulebook=draft_book().model_dump_json())


def _stop_publishing() -> None:
    """Or an earlier click could land on top of a later one."""
    unfinished = Run.objects.filter(kind=Run.Kind.PUBLISH, status__in=Run.UNFINISHED)
    unfinished.update(status=Run.Status.STOPPED, rulebook="")


def _start(user: Actor, run: Run, in_background: bool) -> Run:
    run.author_id = user.pk if user else None
    run.base = Revision.objects.first()
    run.model_names = ", ".join(models_in_use())
    run.save()
    audit(user, run, _("Started: %(kind)s") % {"kind": run.get_kind_display()})
    if in_background:
        transaction.on_commit(lambda: carry_out_run.delay(run.pk), robust=True)
    return run
