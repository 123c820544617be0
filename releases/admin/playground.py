"""Chat with the draft beside the published rules. The dialogue lives in the page, and nothing is stored."""

from django import forms
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminTextInputWidget, UnfoldBooleanWidget

from conversations.desk.explain import explain
from policies.admin_base import admin_page, require
from policies.schema import Frozen
from releases.admin.base import PUBLISH, VIEW_ORDERS, VIEW_RULES
from releases.dialogue import Trial
from releases.models.scenario import groups_in
from releases.scenarios.schema import MAX_TURNS
from releases.scenarios.transcript import Exchange
from routing.effects import Trace
from routing.rulebook.draft import draft_book
from routing.rulebook.schema import Rulebook, Tool
from routing.store import NotPublished, Rules, current, draft_rules, published_book
from routing.tools.types import Customer
from routing.triage.result import MAX_TEXT_LENGTH


class Side(Frozen):
    """One of the two bots."""

    trial: Trial = Trial()
    answers: tuple[tuple[Exchange, Trace | None], ...] = ()

    def after(self, rules: Rules, text: str, photo: bool) -> "Side":
        effects, trial = self.trial.say(rules, text, photo)
        answer = (Exchange.of(text, photo, effects), effects.trace if effects else None)
        return Side(trial=trial, answers=(*self.answers, answer))

    def shown(self, book: Rulebook) -> list[dict[str, object]]:
        return [
            {"exchange": exchange, "stages": explain(trace, book) if trace else []}
            for exchange, trace in self.answers
        ]


class Chat(Frozen):
    draft: Side = Side()
    published: Side = Side()


class SayForm(forms.Form):
    text = forms.CharField(
        label=_("Your message"),
        max_length=MAX_TEXT_LENGTH,
        required=False,
        widget=UnfoldAdminTextInputWidget({"autofocus": True, "autocomplete": "off"}),
    )
    photo = forms.BooleanField(label=_("With a photo"), required=False, widget=UnfoldBooleanWidget)
    sub = forms.CharField(
        label=_("Customer ID"), max_length=255, required=False, widget=UnfoldAdminTextInputWidget
    )
    email = forms.EmailField(label=_("E-mail"), required=False, widget=UnfoldAdminTextInputWidget)
    groups = forms.CharField(
        label=_("Groups, with commas"), required=False, widget=UnfoldAdminTextInputWidget
    )

    def clean(self) -> None:
        given = self.cleaned_data
        if (given.get("email") or given.get("groups")) and not given.get("sub"):
            self.add_error("sub", _("A signed-in customer has an ID. Any will do."))

    def customer(self) -> Customer:
        given = self.cleaned_data
        return Customer(sub=given["sub"], email=given["email"], groups=groups_in(given["groups"]))


def playground_page(admin: ModelAdmin, request: HttpRequest) -> HttpResponse:
    require(request, VIEW_RULES, PUBLISH)
    signer = signing.Signer(salt=f"playground:{request.user.pk}")
    posted = request.POST.copy()
    if "choice" in posted:
        posted["text"] = request.POST.getlist("choice")[0]
    form = SayForm(posted or None)
    chat = Chat() if "restart" in posted else _read(signer, posted.get("chat", ""))
    if form.is_valid():
        if "restart" not in posted:
            chat = _say(request, chat, form)
        form = SayForm(initial={**form.cleaned_data, "text": "", "photo": False})
    return admin_page(
        admin,
        request,
        "releases/playground.html",
        _("Playground"),
        form=form,
        chat=signer.sign_object(chat.model_dump(mode="json"), compress=True),
        turns=list(zip(chat.draft.shown(draft_book()), chat.published.shown(published_book()), strict=True)),
        may_see_orders=request.user.has_perm(VIEW_ORDERS),
    )


def _read(signer: signing.Signer, signed: str) -> Chat:
    try:
        return Chat.model_validate(signer.unsign_object(signed))
    except (signing.BadSignature, ValidationError):
        return Chat()


def _say(request: HttpRequest, chat: Chat, form: SayForm) -> Chat:
    text, photo, customer = form.cleaned_data["text"], form.cleaned_data["photo"], form.customer()
    if not text and not photo:
        return chat
    if customer != chat.draft.trial.customer:
        fresh = Side(trial=Trial(customer=customer))
        chat = Chat(draft=fresh, published=fresh)
    if len(chat.draft.answers) >= MAX_TURNS:
        messages.warning(request, _("This dialogue is as long as it can be here. Start a new one."))
        return chat
    try:
        draft, published = draft_rules(), current()
    except NotPublished as error:
        messages.error(request, str(error))
        return chat
    if not request.user.has_perm(VIEW_ORDERS):
        draft, published = _without_orders(draft), _without_orders(published)
    return Chat(
        draft=chat.draft.after(draft, text, photo), published=chat.published.after(published, text, photo)
    )


def _without_orders(rules: Rules) -> Rules:
    routes = {
        key: route.model_copy(
            update={"tools": tuple(tool for tool in route.tools if tool != Tool.ORDER_STATUS)}
        )
        for key, route in rules.book.routes.items()
    }
    return rules.with_routes(routes)
