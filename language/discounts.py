"""Whether a text that the business is about to send offers a discount."""

from functools import lru_cache

from language.reading import read_mentions


# Every edit of one rule has all the rules' texts checked again.
@lru_cache(maxsize=4096)
def discount_beyond(text: str, max_percent: int) -> str:
    """The offer as "15%" or "10 USD"; empty if there is none. A sum off may be any share of a price."""
    mentions = read_mentions(text)
    if (largest := max(mentions.discounts, default=0)) > max_percent:
        return f"{largest}%"
    return next((f"{money.amount:f} {money.currency}".strip() for money in mentions.sums_off), "")
