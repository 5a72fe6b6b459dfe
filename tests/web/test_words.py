from urllib.parse import quote

import pytest
from recordings import waving

from signloom.core.unpack import unpack

TAKE = waving([1] * 30).pack()


def test_every_term_of_a_gloss_has_an_animation_in_any_case(client):
    gloss = client.post("/api/gloss", json={"text": "She turned right at 3:30 and paid Zoë $5.50."}).json[
        "gloss"
    ]
    assert "fs-ZOE" in gloss
    for term in gloss:
        for typed in (term, term.lower(), term.upper()):
            assert unpack(client.get(f"/api/word/{quote(typed, safe='')}").data).frames > 5, typed


def test_a_missing_word_has_near_matches(client):
    response = client.get("/api/word/helo")
    assert response.status_code == 404
    assert "HELLO" in response.json["near"]


def test_search_pages_through_names_and_english(client):
    everything = client.get("/api/words?limit=3&offset=2").json
    assert (everything["total"] > 1500, len(everything["words"])) == (True, 3)
    assert client.get("/api/words?q=thank you").json["words"][0]["name"] == "THANK-YOU"
    assert client.get("/api/words?q=%25").json["total"] == 0
    assert client.get("/api/words?limit=-1").status_code == 400


def test_a_sign_saved_with_a_key_is_used_at_once(client, admin):
    assert client.put("/api/word/zibble", data=TAKE, headers=admin).status_code == 201
    assert client.post("/api/word/ZIBBLE", data=TAKE, headers=admin).status_code == 200
    assert client.get("/api/word/Zibble").data == TAKE
    assert client.get("/api/words?q=zibb").json["words"][0]["origin"] == "recorded"
    signs = unpack(client.post("/api/e2a", json={"text": "I want a zibble."}).data).signs
    assert "ZIBBLE" in [span.gloss for span in signs]


def test_a_visitor_changes_nothing(client):
    before = client.get("/api/word/hello").data
    assert client.put("/api/word/hello", data=TAKE).status_code == 202
    assert (
        client.put("/api/word/hello", data=TAKE, headers={"Authorization": "Bearer wrong"}).status_code == 401
    )
    assert client.delete("/api/word/hello").status_code == 401
    assert client.get("/api/word/hello").data == before


def test_only_an_admin_withdraws_and_the_starter_sign_returns(client, admin):
    starter = client.get("/api/word/hello")
    signer = {
        "Authorization": "Bearer " + client.application.extensions["signloom"].store.keys.add("signer", "")
    }
    assert client.put("/api/word/hello", data=TAKE, headers=signer).status_code == 200
    assert client.get("/api/word/hello", headers={"If-None-Match": starter.headers["ETag"]}).data == TAKE
    assert client.delete("/api/word/hello", headers=signer).status_code == 403
    assert client.delete("/api/word/hello", headers=admin).status_code == 200
    assert client.get("/api/word/hello").data == starter.data


@pytest.mark.parametrize(
    ("name", "body", "status"),
    [
        ("<b>", TAKE, 400),
        ("fs-zoe", TAKE, 400),
        ("a" * 65, TAKE, 400),
        ("a", b"text", 400),
        ("a", waving([1] * 1000).pack(), 413),
    ],
    ids=["markup", "spelled", "long name", "not an animation", "long take"],
)
def test_a_bad_save_is_refused_with_a_reason(client, admin, name, body, status):
    response = client.put(f"/api/word/{quote(name)}", data=body, headers=admin)
    assert (response.status_code, bool(response.json["message"])) == (status, True)


def test_another_site_cannot_post_through_a_browser(client):
    assert (
        client.post("/api/word/a", data=TAKE, headers={"Origin": "https://other.example"}).status_code == 403
    )
    assert client.post("/api/word/a", data=TAKE, headers={"Origin": "http://localhost"}).status_code == 202
