from policies.catalogue.admin import connections, orders

__all__ = ["connections", "orders"]
