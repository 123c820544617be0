"""The views behind the screen of one dialogue."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from conversations.actions import operator
from conversations.actions.address import change_address
from conversations.actions.journal import Refused
from conversations.desk.admin.base import action
from conversations.desk.customer import orders_of
from conversations.desk.dialogue import dialogue_context, version
from conversations.desk.saved_replies import saved_replies
from conversations.models import Conversation
from policies.admin_base import require
from routing.store import current, published_book

CLIENT_ID_LENGTH = 64


def changes(request: HttpRequest, pk: UUID) -> HttpResponse:
    user = require(request, "conversations.view_conversation")
    conversation = get_object_or_404(Conversation, pk=pk)
    if request.GET.get("version") == version(conversation):
        return HttpResponse(status=204)
    context = dialogue_context(conversation, user, published_book(), whole="whole" in request.GET)
    return render(request, "desk/dialogue_live.html", context)


def replies(request: HttpRequest, pk: UUID) -> HttpResponse:
    user = require(request, "conversations.view_conversation")
    conversation = get_object_or_404(Conversation, pk=pk)
    offered = saved_replies(published_book(), conversation, user)
    return render(request, "desk/saved_replies.html", {"replies": offered})


def answers(request: HttpRequest, pk: UUID) -> HttpResponse:
    # Imported late: it loads the models' libraries, which most commands never need.
    from conversations.desk.best_answers import best_answers

    require(request, "conversations.view_conversation")
    found = best_answers(current(), get_object_or_404(Conversation, pk=pk))
    return render(request, "desk/best_answers.html", {"answers": found})


def orders(request: HttpRequest, pk: UUID) -> HttpResponse:
    require(request, "conversations.view_conversation")
    require(request, "catalogue.view_order")
    conversation = get_object_or_404(Conversation, pk=pk)
    found = orders_of(conversation, (get_language() or "")[:2])
    return render(request, "desk/panel/orders.html", {"conversation": conversation, "orders": found})


@action
def act(request: HttpRequest, pk: UUID, verb: str) -> None:
    user = require(request, "conversations.change_conversation")
    conversation = get_object_or_404(Conversation, pk=pk)
    text = request.POST.get("text", "").replace("\r\n", "\n")
    client_id = request.POST.get("client_id", "")[:CLIENT_ID_LENGTH]
    match verb:
        case "claim" | "take_over":
            operator.claim(user, conversation, take_over=verb == "take_over")
        case "reply":
            operator.reply(user, conversation, text, client_id)
        case "note":
            operator.add_note(user, conversation, text, client_id)
        case "address":
            change_address(user, conversation, request.POST.get("email", ""))
        case "transfer":
            if (team := request.POST.get("team", "")) not in published_book().teams:
                raise Refused(_("There is no such team."))
            operator.transfer(user, conversation, team)
        case "give_back":
            operator.give_back(user, conversation)
        case "close":
            operator.close(user, conversation)
        case _:
            raise Http404
