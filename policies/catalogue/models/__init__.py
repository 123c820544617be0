from policies.catalogue.models.connections import ApiKey, Connector
from policies.catalogue.models.order import Order, Stage
from policies.catalogue.models.product import Product

__all__ = ["ApiKey", "Connector", "Order", "Product", "Stage"]
