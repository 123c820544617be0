"""Proposals, their approval, and running them. Nothing here is reachable from a model."""
