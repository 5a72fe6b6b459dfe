import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgpack
import pytest
from recordings import waving

from signloom.core import limits
from signloom.core.errors import UnavailableError
from signloom.web.app import create_app
from signloom.web.capacity import Lane
from signloom.web.settings import Settings

TAKE = waving([1] * 30).pack()


def statuses(tmp_path, proxies, senders):
    """Of a request from each (address, X-Forwarded-For), at a limit of two."""
    client = create_app(Settings(tmp_path, rate_limit=2, proxies=proxies)).test_client()
    return [
        client.get(
            "/api/lan", environ_base={"REMOTE_ADDR": peer}, headers={"X-Forwarded-For": said}
        ).status_code
        for peer, said in senders
    ]


def test_a_client_past_the_rate_limit_is_told_when_to_come_back_and_still_gets_the_pages(tmp_path):
    client = create_app(Settings(tmp_path, rate_limit=2)).test_client()
    *_, refused = (client.get("/api/key", headers={"Authorization": "Bearer guess"}) for _ in range(3))
    assert (refused.status_code, "2 requests a minute" in refused.json["message"]) == (429, True)
    assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert client.get("/read").status_code == client.get("/metrics").status_code == 200


def test_a_forwarded_address_counts_only_from_a_stated_proxy(tmp_path):
    forged = [("10.0.0.1", f"10.9.9.{number}") for number in range(3)]
    assert statuses(tmp_path, 0, [*forged, ("10.0.0.2", "")]) == [200, 200, 429, 200]
    behind = [("127.0.0.1", f"{said}, {peer}") for peer, said in [*forged, ("10.0.0.2", "10.0.0.1")]]
    assert statuses(tmp_path, 1, behind) == [200, 200, 429, 200]


def test_the_addresses_of_one_ipv6_subscriber_count_together(tmp_path):
    peers = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::1"]
    peers += [f"::ffff:10.0.0.{number}" for number in range(3)]
    assert statuses(tmp_path, 0, [(peer, "") for peer in peers]) == [200, 200, 429, 200, 200, 200, 200]


def test_a_job_waits_its_turn_unless_the_queue_is_full():
    lane, refused = Lane("video", "busy", 1, queued=1), threading.Event()

    def job():
        try:
            with lane.turn():
                return "done"
        except UnavailableError:
            refused.set()
            return "refused"

    with ThreadPoolExecutor(2) as pool:
        with lane.turn():
            jobs = [pool.submit(job), pool.submit(job)]
            refused.wait()
        assert sorted(each.result() for each in jobs) == ["done", "refused"]
    assert job() == "done"


def test_while_video_is_refused_as_busy_text_is_answered(client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_QUEUED_S", 0)
    capacity = client.application.extensions["signloom"].capacity
    capacity.videos = Lane("video", "working on as many videos", 1, queued=1)
    with capacity.videos.turn():
        for route, body in [("a2e", TAKE), ("mark", TAKE), ("explain", TAKE), ("e2a?format=mp4", "Hi")]:
            refused = client.post(f"/api/{route}", data=body)
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5"), route
        assert client.post("/api/e2a", json={"text": "Hi"}).status_code == 200
        assert 'signloom_jobs{kind="video",state="running"} 1.0' in client.get("/metrics").text
    assert client.post("/api/a2e", data=TAKE).status_code == 200


@pytest.mark.parametrize(
    ("route", "request_", "status", "cause"),
    [
        ("a2e", {"data": b"\x81\xa1a" + b"\x91" * 100 + b"\0"}, 413, "nested"),
        ("a2e", {"data": msgpack.packb({"a": [[[]] * 1000] * 1000})}, 413, "values"),
        ("a2e", {"data": b"\x81\xa1a\xdd\xff\xff\xff\xff"}, 400, "cut short"),
        ("a2e", {"data": b"\x81\x90\0"}, 400, "not an animation"),
        ("a2e", {"environ_overrides": {"CONTENT_LENGTH": str(2**29 + 1)}}, 413, "512 MiB"),
        ("gloss", {"json": {"text": "a " * 10_001}}, 413, "20,000"),
        ("gloss", {"data": "[" * 100_000, "content_type": "application/json"}, 400, "json"),
        ("gloss", {"data": "a", "content_type": "text/plain; charset=punycode"}, 400, "charset"),
        ("gloss", {"data": "a", "headers": {"Origin": "http://["}}, 403, "another site"),
        ("word/a%00b", {"data": TAKE}, 400, "null"),
    ],
    ids=range(10),
)
def test_what_is_past_a_limit_is_refused_with_its_cause(client, route, request_, status, cause):
    response = client.post(f"/api/{route}", **request_)
    assert (response.status_code, cause in response.json["message"]) == (status, True), response.json


def test_a_full_disk_is_a_503(client, monkeypatch):
    monkeypatch.setattr("tempfile.SpooledTemporaryFile", lambda _: Path("/dev/full").open("r+b", 0))  # noqa: SIM115
    response = client.post("/api/a2e", data=TAKE)
    assert (response.status_code, "disk is full" in response.json["message"]) == (503, True)
