"""The pages of every rule. The `policies` tables are here too, since their forms need the whole rulebook."""

from routing.admin import business, conditions, live, operations, records, routes, speech, topics
from routing.tools import admin as products

__all__ = [
    "business",
    "conditions",
    "live",
    "operations",
    "products",
    "records",
    "routes",
    "speech",
    "topics",
]
