"""Chatwoot on loopback, as its source has it for an agent bot: what the bot may call, and the webhooks."""

import hmac
import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

from django.test import Client
from django.utils import timezone

from tests.channels.support import jpeg

TOKEN, SECRET, ACCOUNT, CONVERSATION = "bot-token", "webhook-secret", 3, 17
CONTACT = {"id": 5, "name": "Anna", "type": "contact"}


class SimulatedChatwoot(ThreadingHTTPServer):
    """It has one conversation. Webhooks gather in `events` until `deliver` posts them."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.webhook = f"http://127.0.0.1:{self.server_port}", ""
        self.status, self.priority, self.inbox = "pending", None, "Channel::Whatsapp"
        self.events, self.from_bot, self.ids = [], [], count(100)

    @property
    def replies(self):
        return [message["content"] for message in self.from_bot if not message["private"]]

    @property
    def notes(self):
        return [message["content"] for message in self.from_bot if message["private"]]

    def conversation(self):
        state = {"status": self.status, "updated_at": timezone.now().timestamp()}
        return {"id": CONVERSATION, "channel": self.inbox, "meta": {"sender": CONTACT}, **state}

    def add_message(self, content, message_type, sender, **fields):
        message = {"id": next(self.ids), "content": content, "message_type": message_type, "private": False}
        message |= {"content_attributes": {}, "sender": sender, "conversation": self.conversation(), **fields}
        self.events.append({"event": "message_created", **message})
        return message

    def customer_writes(self, content, **fields):
        if self.status == "resolved":
            self.set_status("pending")
        # A contact's own payload names no type.
        return self.add_message(content, "incoming", {"id": CONTACT["id"], "name": "Anna"}, **fields)

    def customer_sends_photo(self):
        link = f"{self.url}/rails/active_storage/blobs/redirect/a/photo.jpg"
        self.customer_writes(None, attachments=[{"file_type": "image", "data_url": link}])

    def agent_writes(self, content, **fields):
        self.add_message(content, "outgoing", {"id": 1, "name": "Boris", "type": "user"}, **fields)

    def set_status(self, status):
        self.status = status
        self.events.append({"event": "conversation_status_changed", **self.conversation()})

    def deliver(self):
        while self.events:
            assert self.post(self.events.pop(0)).status_code == 200

    def post(self, event, secret=SECRET, age=0):
        body, stamp = json.dumps(event), str(int(timezone.now().timestamp()) - age)
        signature = hmac.new(secret.encode(), f"{stamp}.{body}".encode(), "sha256").hexdigest()
        headers = {"X-Chatwoot-Timestamp": stamp, "X-Chatwoot-Signature": f"sha256={signature}"}
        return Client(enforce_csrf_checks=True).post(self.webhook, body, "application/json", headers=headers)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        chatwoot, given = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        action = re.fullmatch(rf"/api/v1/accounts/{ACCOUNT}/conversations/{CONVERSATION}/(\w+)", self.path)
        if self.headers["api_access_token"] != TOKEN:
            return self.answer(401, b'{"error": "Invalid Access Token"}')
        match action and action[1]:
            case "messages":
                bot = {"id": 2, "name": "Bot", "type": "agent_bot"}
                chatwoot.from_bot.append(chatwoot.add_message(sender=bot, **given))
            case "toggle_status":
                chatwoot.set_status(given["status"])
            case "toggle_priority":
                chatwoot.priority = given["priority"]
                return self.answer(200, b"")
            case _:
                return self.answer(404, b'{"error": "Resource could not be found"}')
        return self.answer(200, b"{}")

    def do_GET(self):
        self.answer(*((302, b"") if "redirect" in self.path else (200, jpeg())))

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Location", "/rails/active_storage/disk/a/photo.jpg")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass
