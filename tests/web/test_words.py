from urllib.parse import quote

import pytest
from recordings import waving

from signloom.core.unpack import unpack
from signloom.web.app import create_app
from signloom.web.settings import Settings

TAKE = waving([1] * 30).pack()


@pytest.fixture
def signer(client, admin):
    made = client.post("/api/keys", json={"label": "Ana"}, headers=admin)
    return {"Authorization": f"Bearer {made.json['key']}"}


def gloss(client, text, headers=None):
    return client.post("/api/gloss", json={"text": text}, headers=headers).json["gloss"]


def test_every_term_of_a_gloss_has_an_animation_in_any_case(client):
    terms = gloss(client, "She turned right at 3:30 and paid Zoë $5.50.")
    assert "fs-ZOE" in terms
    for term in terms:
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


def test_only_an_admin_withdraws_and_the_starter_sign_returns(client, admin, signer):
    starter = client.get("/api/word/hello")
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


def test_a_sign_is_used_for_the_english_that_its_signer_gave(client, signer):
    client.put("/api/word/Fro_Yo?english=frozen yogurt, gelato&variant=Texas", data=TAKE, headers=signer)
    assert "FRO-YO" in gloss(client, "I want frozen yogurt.")
    assert gloss(client, "Gelato") == ["FRO-YO"]
    assert client.get("/api/words?q=gelat&recorded=true").json["words"][0]["name"] == "FRO-YO"
    assert "frozen yogurt" in client.post("/api/english", json={"gloss": ["FRO-YO"]}).json["text"].lower()


def test_choices_beat_the_shipped_tables_and_can_be_undone(client, signer):
    assert client.put("/api/choice/book", json={"signs": ["coffee"]}).status_code == 401
    assert client.put("/api/choice/book", json={"signs": ["no such"]}, headers=signer).status_code == 400
    client.put("/api/choice/book", json={"signs": ["coffee"]}, headers=signer)
    client.put("/api/choice/thank you", json={"signs": []}, headers=signer)
    assert "COFFEE" in gloss(client, "I like books.")
    assert all(term.startswith("fs-") for term in gloss(client, "Thank you"))
    client.delete("/api/choice/book", headers=signer)
    assert gloss(client, "book") == ["BOOK"]
    pointed = client.get("/api/history/word/Book", headers=signer).json["versions"][-1]
    client.post(f"/api/restore/{pointed['id']}", headers=signer)
    assert (pointed["author"], gloss(client, "book")) == ("Ana", ["COFFEE"])


def test_a_sign_with_every_variant_hidden_is_no_longer_signed(client, signer):
    for variant in client.get("/api/sign/giraffe").json["variants"]:
        assert (
            client.patch("/api/sign/giraffe", json={"hide": variant["id"]}, headers=signer).status_code == 200
        )
    assert (gloss(client, "giraffe"), client.get("/api/word/giraffe").status_code) == (["fs-GIRAFFE"], 404)
    client.patch("/api/sign/giraffe", json={"default": variant["id"]}, headers=signer)
    assert gloss(client, "giraffe") == ["GIRAFFE"]


def test_a_name_sign_replaces_no_word_and_reaches_no_visitor(client, signer):
    take = client.put("/api/word/Hope?name_sign=true", data=TAKE, headers=signer).json["id"]
    assert "HOPE(name)" in gloss(client, "I saw Hope today.", signer)
    assert "HOPE" in gloss(client, "I hope you come.", signer)

    def answers(headers):
        calls = [
            client.post("/api/gloss", data="I saw Hope today.", headers=headers),
            client.post("/api/e2a", data="I saw Hope today.", headers=headers),
            client.post("/api/a2e?mode=word", data=TAKE, headers=headers),
            client.post("/api/inspect", data=TAKE, headers=headers),
            client.get("/api/words?q=hope", headers=headers),
            client.get("/api/word/hopee", headers=headers),
        ]
        paths = ("word/HOPE(name)", "sign/HOPE(name)", "history/sign/HOPE(name)", f"take/{take}")
        found = [client.get(f"/api/{path}", headers=headers).status_code == 200 for path in paths]
        return {b"HOPE(name)" in call.data for call in calls} | set(found)

    assert (answers(signer), answers({})) == ({True}, {False})


def test_a_waiting_take_is_seen_by_its_contributor_and_the_admin_alone(client, admin, signer):
    saved = client.put("/api/word/zibble?consent=true", data=TAKE).json
    path, own = f"/api/take/{saved['id']}", {"Signloom-Receipt": saved["receipt"]}
    assert [client.get(path, headers=who).status_code for who in ({}, signer, own, admin)] == [
        404,
        404,
        200,
        200,
    ]
    assert client.post(f"/api/queue/{saved['id']}", headers=signer).status_code == 403
    assert client.get("/api/queue", headers=admin).json["takes"][0]["consent"] is True
    client.post(f"/api/queue/{saved['id']}", headers=admin)
    assert (client.get(path).data, gloss(client, "zibble")) == (TAKE, ["ZIBBLE"])


def test_contributors_erase_their_own_takes_and_no_others(client, admin, signer):
    own = {"Signloom-Receipt": "r" * 20}
    mine = client.put("/api/word/zibble", data=TAKE, headers=own).json["id"]
    client.post(f"/api/queue/{mine}", headers=admin)
    theirs = client.put("/api/word/zobble?signer=Ben", data=TAKE, headers=signer).json["id"]
    assert client.delete(f"/api/take/{theirs}", headers=own).status_code == 404
    assert client.delete("/api/recordings?signer=Ben", headers=signer).status_code == 403
    assert [client.delete("/api/recordings", headers=who).json["erased"] for who in ({}, own)] == [0, 1]
    assert [client.get(f"/api/word/{name}").status_code for name in ("zibble", "zobble")] == [404, 200]
    assert client.delete("/api/recordings", headers=signer).json["erased"] == 1


def test_only_an_admin_manages_keys(client, admin, signer):
    assert client.post("/api/keys", json={"label": "Me", "role": "admin"}, headers=signer).status_code == 403
    (key,) = client.get("/api/keys", headers=admin).json["keys"]
    assert client.delete(f"/api/keys/{key['id']}", headers=admin).json == {"keys": []}
    assert client.get("/api/words", headers=signer).status_code == 401


def test_the_admin_can_require_a_key_to_read(tmp_path):
    client = create_app(Settings(tmp_path, admin_key="k3y", require_key=True)).test_client()
    assert [client.get(f"/api/{path}").status_code for path in ("words", "word/book", "health")] == [
        401,
        401,
        200,
    ]
    assert client.put("/api/word/book", data=TAKE).status_code == 401
    for headers in (
        {"Authorization": "Bearer k3y"},
        {"Sec-WebSocket-Protocol": f"signloom, key.{b'k3y'.hex()}"},
    ):
        assert client.get("/api/words", headers=headers).status_code == 200


@pytest.mark.parametrize("counting", [False, True])
def test_spelled_words_are_counted_only_on_request(tmp_path, admin, counting):
    settings = Settings(tmp_path, admin_key=admin["Authorization"].split()[1], count_spelled=counting)
    client = create_app(settings).test_client()
    for route in ("gloss", "e2a", "e2a?spell=1"):  # a page calls the first two for one translation
        client.post(f"/api/{route}", data="The zibble and the zibble saw a zobble.")
    counted = [{"word": "zibble", "times": 2}, {"word": "zobble", "times": 1}] * counting
    assert client.get("/api/spelled", headers=admin).json == {"counting": counting, "words": counted}
    client.put("/api/word/zibble", data=TAKE, headers=admin)
    assert client.get("/api/spelled", headers=admin).json["words"] == counted[1:]
    assert client.get("/api/spelled").status_code == 401


@pytest.mark.parametrize("odd", ["%00", "%ff", "..%2f..", "9" * 30, "%27%3B--", "%20", "x" * 2000])
def test_an_odd_name_or_id_is_never_a_server_error(client, admin, odd):
    for rule in client.application.url_map.iter_rules():
        if rule.arguments and rule.rule.startswith("/api/"):
            for method in rule.methods:
                path = rule.rule.partition("<")[0] + odd
                response = client.open(path, method=method, json={"signs": []}, headers=admin)
                assert response.status_code < 500, (method, path)


def test_a_kept_animation_is_confirmed_until_its_sign_changes_and_a_name_sign_is_never_shared(client, admin):
    first = client.get("/api/word/hello")
    assert (first.headers["Cache-Control"], first.headers["Vary"]) == ("private, no-cache", "Authorization")
    kept = {"If-None-Match": first.headers["ETag"]}
    assert client.get("/api/word/hello", headers=kept).status_code == 304
    client.put("/api/word/hello", data=TAKE, headers=admin)
    assert client.get("/api/word/hello", headers=kept).data == TAKE
    client.delete("/api/word/hello", headers=admin)
    assert client.get("/api/word/hello", headers=kept).status_code == 304
    client.put("/api/word/Ana(name)", data=TAKE, headers=admin)
    assert [client.get("/api/word/Ana(name)", headers=key).status_code for key in (admin, {})] == [200, 404]
