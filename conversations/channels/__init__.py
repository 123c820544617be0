"""The ways in which customers reach the bot, a folder each."""
