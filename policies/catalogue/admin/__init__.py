from policies.catalogue.admin import connections, records

__all__ = ["connections", "records"]
