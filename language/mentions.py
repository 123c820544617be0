"""The figures and contacts that a message names, read by code so that no model has to."""

from decimal import Decimal

from pydantic import BaseModel, ConfigDict


class Money(BaseModel):
    model_config = ConfigDict(frozen=True)

    amount: Decimal
    # An ISO code; empty when the customer named none.
    currency: str = ""


class Mentions(BaseModel):
    model_config = ConfigDict(frozen=True)

    # As typed, in capitals and without its "#".
    order_number: str = ""
    email: str = ""
    # Digits, with the "+" if one was typed.
    phone: str = ""
    # Every e-mail and then every phone, each once.
    contacts: tuple[str, ...] = ()
    # "15 %", "fifteen percent", "half price", "полцены".
    percents: tuple[Decimal, ...] = ()
    # Those of the percents that are asked or offered as a discount: not "100 % cotton" or "20 % VAT".
    discounts: tuple[Decimal, ...] = ()
    sums: tuple[Money, ...] = ()
    # "$10 off", «скидка 500 ₽»: also among the sums.
    sums_off: tuple[Money, ...] = ()
    # "under 5,000", "до пяти тысяч": also among the sums.
    budget: Money | None = None
    # The largest figure that nothing else explains: "I have 5000", "between 3 and 6k".
    possible_budget: Money | None = None
    # The one sum is a price for each piece: "at 300 each", "по 300".
    per_piece: bool = False
    # "40 units", "сорок штук", "200 laptops".
    quantity: int | None = None
    # A span ahead: "by tomorrow", "within three days".
    deadline_days: int | None = None
    # A span behind: "yesterday", "20 days ago", "три недели назад".
    days_ago: int | None = None
    # Any span, with or without a direction, or a bare "20".
    days: int | None = None
    # The message is, or begins with, a yes or a no.
    agrees: bool | None = None
    # "the second one", "второй", a bare "2": counted from 1, and -1 for the last.
    ordinals: tuple[int, ...] = ()
