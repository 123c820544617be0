"""Dovecot and aiosmtpd on loopback."""

import grp
import imaplib
import os
import pwd
import socket
import subprocess
from contextlib import contextmanager
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path
from tempfile import TemporaryDirectory

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from benchmarks.drill.processes import Process, free_port

PASSWORD = "loopback-password"
CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
ssl_cert = <{folder}/cert.pem
ssl_key = <{folder}/key.pem
auth_failure_delay = 0
mail_location = maildir:~
mail_fsync = never
first_valid_uid = 1
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%n
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = 0
  }}
}}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem "
    "-subj /CN=loopback -addext subjectAltName=IP:127.0.0.1"
)


@contextmanager
def running_dovecot(program):
    """Gives its port and its certificate. Any name signs in with `PASSWORD`, and has an inbox of its own."""
    # Dovecot keeps no mail as root.
    user, port = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid()), free_port()
    with TemporaryDirectory(prefix="dovecot-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        os.chown(folder / "mail", user.pw_uid, user.pw_gid)
        subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
        names = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        (folder / "conf").write_text(CONFIG.format(folder=folder, port=port, password=PASSWORD, **names))

        def is_ready():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        with Process([program, "-F", "-c", folder / "conf"], folder / "log", is_ready, 15) as server:
            server.wait_until_ready()
            yield port, folder / "cert.pem"


class PostOffice:
    """Puts customers' mail into one inbox, and keeps what that mailbox sends."""

    def __init__(self, address, imap_port):
        self.address, self.imap_port, self.sent = address, imap_port, []
        self.smtp = Controller(
            self,
            "127.0.0.1",
            free_port(),
            server_hostname="loopback",
            ready_timeout=120,
            auth_require_tls=False,
            authenticator=lambda *given: AuthResult(
                success=given[-1].password == PASSWORD.encode(), handled=False
            ),
        )

    async def handle_DATA(self, server, session, envelope):
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.recipients, mail.text = envelope.rcpt_tos, mail.get_content().replace("\r\n", "\n").strip()
        self.sent.append(mail)
        return "250 OK"

    def letter(self, sender, text, subject="", answering=None, **headers):
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Message-ID"] = sender, self.address, make_msgid(domain="example.com")
        mail["Subject"] = answering["Subject"] if answering else subject
        if answering:
            mail["In-Reply-To"] = str(answering["Message-ID"]).strip()
            quoted = "".join(f"> {line}\n" for line in answering.text.splitlines())
            text += f"\n\nOn 11 Nov 2026, at 09:00, Shop <{self.address}> wrote:\n{quoted}"
        for name, value in headers.items():
            mail[name.replace("_", "-")] = value
        mail.set_content(text)
        return mail

    def deliver(self, *mails):
        with self.session() as imap:
            for mail in mails:
                raw = (
                    mail
                    if isinstance(mail, bytes)
                    else mail.as_bytes(policy=policy.SMTP.clone(max_line_length=998))
                )
                assert imap.append("INBOX", None, None, raw)[0] == "OK"

    def flag(self, sender, flags):
        """As staff's mail program would."""
        with self.session() as imap:
            imap.select()
            [number] = imap.search(None, "FROM", sender)[1][0].split()
            imap.store(number, "+FLAGS", flags)

    def unread(self):
        with self.session() as imap:
            imap.select()
            return len(imap.search(None, "UNSEEN")[1][0].split())

    def session(self):
        imap = imaplib.IMAP4("127.0.0.1", self.imap_port)
        imap.login(self.address, PASSWORD)
        return imap
