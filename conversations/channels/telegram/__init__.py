"""A Telegram bot, by long polling or a webhook."""
