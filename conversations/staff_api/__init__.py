"""The staff side of the REST API, for another help desk or a CRM."""
