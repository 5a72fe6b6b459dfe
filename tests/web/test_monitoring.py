import logging

from signloom.web.logs import WordlessFormatter


def test_health_says_which_of_the_store_and_the_models_fails(client, monkeypatch):
    shared = client.application.extensions["signloom"]
    with monkeypatch.context() as broken:
        broken.setattr(shared.translator, "english", lambda *_: 1 / 0)
        response = client.get("/api/health")
        assert (response.status_code, "model" in response.json["message"]) == (503, True)
    assert client.get("/api/health").json["checks"] == {"store": "ok", "models": "ok"}
    with shared.store.database.writing() as connection:
        connection.exec_driver_sql("ALTER TABLE clock RENAME TO lost")
    response = client.get("/api/health")
    assert (response.status_code, "glossary cannot be read" in response.json["message"]) == (503, True)


def test_a_failure_is_logged_with_its_place_but_none_of_the_users_words(client, monkeypatch, caplog):
    def fail(name, _):
        try:
            return {}[name]
        except KeyError as error:
            raise ValueError(name) from error

    monkeypatch.setattr(client.application.extensions["signloom"].translator, "word", fail)
    caplog.handler.setFormatter(WordlessFormatter())
    with caplog.at_level(logging.INFO):
        response = client.get("/api/word/diagnosis?about=diagnosis")
    assert (response.status_code, response.headers["Signloom-Route"]) == (500, "/api/word/<path:name>")
    for wanted in ("GET /api/word/<path:name> 500", "ValueError", "Caused by KeyError", "in fail"):
        assert wanted in caplog.text
    assert "diagnosis" not in caplog.text + response.text


def test_health_does_not_wait_for_new_takes_to_be_learned(client, admin, translator):
    assert (
        client.put("/api/word/zibble", data=translator.word("BOOK").pack(), headers=admin).status_code == 201
    )
    assert client.get("/api/health").status_code == 200
    with client.application.extensions["signloom"].store.database.writing() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM embeddings").scalar() == 0
