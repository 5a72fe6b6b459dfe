import json
import socket
import ssl
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
import simple_websocket
from ifaddr import IP, Adapter

from signloom.core.errors import SignloomError
from signloom.web import certificate, lan


def adapters(**addresses):
    return [Adapter(name, name, [IP(address, 24, name)]) for name, address in addresses.items()]


def test_the_address_is_that_of_a_real_local_network():
    machine = adapters(lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.3", wlan0="192.168.1.20")
    assert lan.own_address(machine) == "192.168.1.20"
    with pytest.raises(SignloomError, match="no local network"):
        lan.own_address(adapters(lo="127.0.0.1", eth0="8.8.4.4"))


def test_the_certificate_is_private_and_kept_until_the_address_changes(tmp_path):
    path = certificate.ensure_certificate(tmp_path, "192.168.1.20")
    first = certificate.fingerprint(path)
    assert path.stat().st_mode & 0o077 == 0
    assert certificate.fingerprint(certificate.ensure_certificate(tmp_path, "192.168.1.20")) == first
    assert certificate.fingerprint(certificate.ensure_certificate(tmp_path, "10.0.0.7")) != first


def test_a_certificate_that_is_damaged_or_about_to_end_is_replaced(tmp_path, monkeypatch):
    (tmp_path / certificate.FILE).write_text("half a file")
    first = certificate.fingerprint(certificate.ensure_certificate(tmp_path, "laptop.local"))
    monkeypatch.setattr(certificate, "RENEW_BEFORE", certificate.LIFE)
    assert certificate.fingerprint(certificate.ensure_certificate(tmp_path, "laptop.local")) != first


def test_without_lan_no_phone_address_is_offered(client):
    assert client.get("/api/lan").json == {"url": None, "qr_code": None}


def test_lan_serves_pages_and_the_live_socket_over_https_and_shows_a_code(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, pem = f"https://127.0.0.1:{port}", tmp_path / "data" / certificate.FILE
    options = ["--lan", "--host=127.0.0.1", f"--port={port}", f"--data-dir={pem.parent}"]
    command = [Path(sys.executable).with_name("signloom"), "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            shown = ""
            while "fingerprint" not in shown:
                shown += process.stdout.readline()
                assert process.poll() is None, "the server stopped"
            trust = ssl.create_default_context(cafile=pem)
            with urllib.request.urlopen(f"{url}/api/lan", context=trust) as reply:
                offered = json.load(reply)
            live = simple_websocket.Client.connect(f"wss://127.0.0.1:{port}/api/live", ssl_context=trust)
            live.send("neither a picture nor the end")
            assert json.loads(live.receive())["type"] == "error"
        finally:
            process.terminate()
        shown += process.stdout.read()
    assert offered["url"] == f"{url}/conversation"
    assert offered["qr_code"].startswith("data:image/svg+xml")
    assert offered["url"] in shown and "█" in shown and certificate.fingerprint(pem) in shown
