from celery import shared_task

from policies.models import Language
from routing.translation.proposing import propose_some


@shared_task(queue="slow")  # type: ignore[untyped-decorator]
def propose_translations(code: str) -> None:
    """A call at a time, so that other slow work gets its turn."""
    language = Language.objects.filter(key=code).first()
    if language and propose_some(language):
        propose_translations.delay(code)
