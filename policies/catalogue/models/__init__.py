from policies.catalogue.models.connections import ApiKey, Connector
from policies.catalogue.models.product import Product
from policies.catalogue.models.record import Order, Record, Stage

__all__ = ["ApiKey", "Connector", "Order", "Product", "Record", "Stage"]
