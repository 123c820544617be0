"""Plumbing with no business in it."""
