"""Checks the installed package against the checkout named on the command line. .ci/package runs it."""

import gettext
import os
import re
import socket
import subprocess
import sys
import sysconfig
import tomllib
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import django
import requests

INSTALLED = Path(sysconfig.get_path("purelib"))


def shipped_files(checkout: Path) -> list[Path]:
    project = tomllib.loads((checkout / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    places = {package: package for package in wheel["packages"]} | wheel["force-include"]
    files = []
    for source, place in places.items():
        tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=checkout / source, text=True)
        files += [Path(place, name) for name in tracked.split("\0") if name]
    return files


def check_files(files: list[Path]) -> None:
    compiled = [path.with_suffix(".mo") for path in files if path.suffix == ".po"]
    missing = [str(path) for path in files + compiled if not (INSTALLED / path).is_file()]
    assert not missing, f"Not installed: {missing}"
    django.setup()
    for path in files:
        if path.suffix == ".py":
            import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))


def check_site(url: str, password: str, files: list[Path]) -> None:
    http = requests.Session()
    http.trust_env = False
    http.hooks["response"] = [lambda response, **options: response.raise_for_status()]
    static = [path.as_posix().partition("/static/")[2] for path in files if "static" in path.parts]
    for path in ["", "healthz", "api/docs/", "api/schema/", *(f"static/{name}" for name in static)]:
        http.get(f"{url}/{path}")

    chat = http.post(f"{url}/api/v1/conversations/").json()
    messages = f"{url}/api/v1/conversations/{chat['id']}/messages/"
    token = {"Authorization": f"Bearer {chat['token']}"}
    sent = http.post(messages, json={"text": "What payment methods do you accept?"}, headers=token).json()
    read = http.get(messages, params={"after": sent["id"], "wait": 30}, headers=token).json()
    # A fault in the pipeline would hand the dialogue to a person.
    assert (read["status"], [message["author"] for message in read["messages"]]) == ("bot", ["bot"]), read

    login = http.get(f"{url}/admin/login/")
    form = {"username": "admin", "password": password, "csrfmiddlewaretoken": login.cookies["csrftoken"]}
    index = http.post(login.url, form)
    assert index.url == f"{url}/admin/", "Could not sign in."
    for link in set(re.findall(r'(?:href|src)="(/static/[^"]+|/admin/\w+/\w+/)"', index.text)):
        http.get(url + link)

    if any(path.suffix in (".po", ".mo") for path in files):
        word = gettext.translation("django", INSTALLED / "supportbot/locale", ["ru"]).gettext("Stop topics")
        page = http.get(index.url, headers={"Accept-Language": "ru"}).text
        assert word != "Stop topics", "The Russian catalogue is not complete."
        assert word in page, "The admin does not use the Russian catalogue."
    else:
        print("The checkout has no translations to check.")


def main() -> None:
    files = shipped_files(Path(sys.argv[1]))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [str(Path(sys.executable).with_name("supportbot")), "serve", "--port", str(port)]
    with TemporaryDirectory() as data:
        unset = ["DATABASE_URL", "CELERY_BROKER_URL", "OPENAI_API_KEY", "OPENAI_BASE_URL", "PYTHONPATH"]
        os.environ.update(dict.fromkeys([*unset, "SUPPORTBOT_PUBLIC_URL"], ""))
        os.environ.update(SUPPORTBOT_DATA_DIR=data, DJANGO_SETTINGS_MODULE="supportbot.settings")
        check_files(files)
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                banner = ""
                while "API docs" not in banner:
                    banner += (line := server.stdout.readline())
                    assert line, "`supportbot serve` did not start."
                check_site(f"http://127.0.0.1:{port}", re.findall(r"Password: (\S+)", banner)[0], files)
            finally:
                server.terminate()
    print(f"{len(files)} files are installed, and `supportbot serve` works.")


if __name__ == "__main__":
    main()
