"""Who the customer is: what is proven, kept apart from what they only typed."""

from dataclasses import dataclass, field

from conversations.models import Conversation
from policies.catalogue.connector import ConnectorError
from policies.catalogue.models import Record
from policies.catalogue.ownership import is_contact_of, is_signed_owner
from policies.catalogue.sources import latest_records, record_by_number, stored_products
from policies.records.schema import ORDER
from policies.schema import lines

OTHER_CONVERSATIONS = 5


@dataclass(frozen=True)
class Orders:
    # With their items' names. Theirs by a signed identity, or by the number with its e-mail or phone.
    own: list[tuple[Record, list[str]]] = field(default_factory=list)
    unproven_number: str = ""
    failed: bool = False


def orders_of(conversation: Conversation, language: str) -> Orders:
    """It may ask the shop's own server, so the screen loads it apart from the rest."""
    number, customer = conversation.state.order.number, conversation.customer
    try:
        named = _proven_order(conversation) if number else None
        latest = latest_records(customer.sub, customer.email, _kind(conversation)) if customer.sub else []
    except ConnectorError:
        return Orders(unproven_number=number, failed=True)
    orders = {order.number_key: order for order in [named, *latest] if order}.values()
    products = stored_products([item for order in orders for item in lines(order.items)])
    names = {product.sku: product.name_in(language) for product in products}
    own = [(order, [names.get(item, item) for item in lines(order.items)]) for order in orders]
    return Orders(own, unproven_number="" if named else number)


def typed_contacts(conversation: Conversation) -> list[str]:
    typed = dict.fromkeys([conversation.reply_email, conversation.state.order.contact])
    # What the customer's channel tells is shown with the channel.
    thread = getattr(conversation, "thread", None)
    shown = (conversation.customer_email, *((thread.phone, thread.sender) if thread else ()))
    return [contact for contact in typed if contact and contact not in shown]


def other_conversations(conversation: Conversation) -> list[Conversation]:
    """Only a signed identity links conversations: anyone can type another person's address."""
    if not conversation.customer_sub:
        return []
    others = Conversation.objects.filter(customer_sub=conversation.customer_sub).exclude(pk=conversation.pk)
    return list(others.order_by("-created_at")[:OTHER_CONVERSATIONS])


def _kind(conversation: Conversation) -> str:
    return conversation.state.order.kind or ORDER


def _proven_order(conversation: Conversation) -> Record | None:
    state = conversation.state
    order = record_by_number(state.order.number, _kind(conversation))
    if order and is_signed_owner(order, conversation.customer.sub, conversation.customer.email):
        return order
    # A later contact, such as a phone to call back, does not undo the proof.
    contacts = (state.order.contact, state.order.proven_contact)
    return order if order and any(is_contact_of(order, contact) for contact in contacts) else None
