"""From a request to a confirmed proposal. Nothing here runs one: `conversations.operations` does."""
