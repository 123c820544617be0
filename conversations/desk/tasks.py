from celery import shared_task
from django.contrib.auth.models import User

from conversations.actions.operator import release
from conversations.desk import search
from conversations.models import Conversation
from conversations.service_accounts import working_service_accounts
from routing.state import Status

PERMISSIONS_BACKEND = "django.contrib.auth.backends.ModelBackend"


@shared_task(queue="slow", every=24 * 3600)  # type: ignore[untyped-decorator]
def compact_search_index() -> None:
    search.compact()


@shared_task(every=10)  # type: ignore[untyped-decorator]
def release_stranded_conversations() -> None:
    """An account can be switched off, or lose its role or the role's rights, in many ways. This sees all."""
    able = User.objects.with_perm("conversations.change_conversation", backend=PERMISSIONS_BACKEND)
    claimed = Conversation.objects.filter(status=Status.OPERATOR).exclude(
        operator__in=working_service_accounts()
    )
    for conversation in claimed.exclude(operator__in=able.filter(is_staff=True)):
        release(conversation.operator, conversation)
