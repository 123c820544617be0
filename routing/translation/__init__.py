"""Filling in a language that staff have added. Whatever is proposed waits for their approval."""
