"""The ways in which customers reach the bot, a folder each, and what they all share.

In: `intake` takes every message, and `inbox` finds the conversation for one that came from another service.
Out: the web chat reads the journal, and `outgoing` sends each reply through the other channels' adapters.
"""
