"""Passwords and secret addresses that staff type: encrypted in the database, and never shown again."""
