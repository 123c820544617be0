"""Who the customer is: what is proven, kept apart from what they only typed."""

from dataclasses import dataclass

from django.db.models import Q

from conversations.models import Conversation
from policies.catalogue.models import Order, Product
from policies.catalogue.models.order import number_key
from policies.catalogue.ownership import is_contact_of, is_signed_owner
from policies.schema import lines
from routing.tools.orders import latest_orders

EARLIER_CONVERSATIONS = 5


@dataclass(frozen=True)
class OwnOrder:
    order: Order
    items: list[str]


@dataclass(frozen=True)
class CustomerCard:
    # Theirs by a signed identity, or by the order's number together with its e-mail or phone.
    orders: list[OwnOrder]
    unproven_order: str
    typed_contacts: list[str]
    other_conversations: list[Conversation]


def customer_card(conversation: Conversation, language: str) -> CustomerCard:
    state, customer = conversation.state, conversation.customer
    orders = latest_orders(customer)
    named = _proven_order(conversation) if state.order_number else None
    if named:
        orders = [named, *(order for order in orders if order != named)]
    skus = [item for order in orders for item in lines(order.items)]
    products = Product.objects.in_bulk(skus, field_name="sku")
    names = {sku: product.name_in(language) for sku, product in products.items()}
    typed = dict.fromkeys([conversation.reply_email, state.contact])
    return CustomerCard(
        orders=[OwnOrder(order, [names.get(item, item) for item in lines(order.items)]) for order in orders],
        unproven_order="" if named else state.order_number,
        typed_contacts=[contact for contact in typed if contact and contact != customer.email],
        other_conversations=_other_conversations(conversation),
    )


def _proven_order(conversation: Conversation) -> Order | None:
    state = conversation.state
    order = Order.objects.filter(number_key=number_key(state.order_number)).first()
    if order and is_signed_owner(order, conversation.customer_sub, conversation.customer_email):
        return order
    return order if order and is_contact_of(order, state.contact) else None


def _other_conversations(conversation: Conversation) -> list[Conversation]:
    """Only a signed identity links conversations: anyone can type another person's address."""
    if not conversation.customer_sub:
        return []
    others = Conversation.objects.filter(Q(customer_sub=conversation.customer_sub), ~Q(pk=conversation.pk))
    return list(others.order_by("-created_at")[:EARLIER_CONVERSATIONS])
