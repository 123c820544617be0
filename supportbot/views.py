from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from infra import disk
from routing.store import NotPublished, current_book


@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    """Ready means that the database answers, has room for a message, and holds published rules."""
    if connection.vendor == "sqlite" and disk.free_bytes() < disk.FULL_BYTES:
        return JsonResponse({"status": "the disk is full"}, status=503)
    try:
        current_book()
    except NotPublished:
        return JsonResponse({"status": "no rules are published"}, status=503)
    except Error:
        return JsonResponse({"status": "the database does not answer"}, status=503)
    return JsonResponse({"status": "ok"})
