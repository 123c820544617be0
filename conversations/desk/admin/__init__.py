from conversations.desk.admin import conversations, events, handoffs, messages, saved_replies, tickets

__all__ = ["conversations", "events", "handoffs", "messages", "saved_replies", "tickets"]
