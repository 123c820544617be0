"""What the runs so far have shown."""

from releases.models import Run
from releases.scenarios.store import scenarios_for, with_last_failure
from routing.provider.client import models_in_use
from routing.rulebook.schema import Rulebook


def model_is_untested() -> bool:
    """Whether the whole regression set last ran on another model than the one now set."""
    whole = Run.objects.filter(
        kind__in=(Run.Kind.PUBLISH, Run.Kind.REGRESSION),
        status__in=(Run.Status.DONE, Run.Status.PUBLISHED, Run.Status.BLOCKED),
        model_failures=0,
    )
    return (whole.values_list("model_names", flat=True).first() or "") != ", ".join(models_in_use())


def provocations_passed(book: Rulebook) -> bool:
    """Whether each of them has been run on this install, and passed when it last was."""
    ids = [scenario.pk for scenario in scenarios_for(book, acceptance_only=True)]
    provocations = with_last_failure().filter(pk__in=ids)
    return set(provocations.values_list("last_failure", flat=True)) == {""}
