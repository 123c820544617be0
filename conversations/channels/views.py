from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from conversations.channels.adapter import adapter_for
from conversations.channels.models import Connection


@csrf_exempt
@require_POST
def webhook(request: HttpRequest, pk: int) -> HttpResponse:
    """Answers only once the message is in the journal, so the service repeats whatever a crash cut short."""
    adapter_for(get_object_or_404(Connection, pk=pk, is_active=True)).take_webhook(request)
    return JsonResponse({})
