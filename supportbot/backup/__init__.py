"""A whole install as one file that any supported database can take."""
