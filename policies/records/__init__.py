"""Kinds of record, as staff define them. The records themselves are in `policies.catalogue`."""
