"""An agent bot in Chatwoot, which brings its WhatsApp, Instagram and other inboxes."""
