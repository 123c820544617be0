"""The chat on a website: its REST API and its widget."""
