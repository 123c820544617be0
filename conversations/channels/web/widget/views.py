"""The public pages: a demo shop while there is demo data, and otherwise the chat alone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from conversations.channels.web.widget import demo
from policies.catalogue.models import Product
from routing.store import NotPublished, current_book

MAX_DEMO_PRODUCTS = 100


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    products = list(Product.objects.filter(is_demo=True).order_by("pk")[:MAX_DEMO_PRODUCTS])
    return _page(request, products)


@require_safe
def chat(request: HttpRequest) -> HttpResponse:
    return _page(request, [])


def _page(request: HttpRequest, demo_products: list[Product]) -> HttpResponse:
    try:
        book = current_book()
    except NotPublished as error:
        return HttpResponse(str(error), content_type="text/plain", status=503)
    wishes = [request.GET.get("lang"), getattr(request, "LANGUAGE_CODE", None)]
    spoken = (wish for wish in wishes if wish and wish in book.languages)
    language = next(spoken, book.business.default_language)
    context = {"business": book.business.name, "language": language}
    if not demo_products:
        return render(request, "widget/chat.html", context)
    return render(request, "widget/demo.html", context | demo.showcase(book, demo_products, language))
