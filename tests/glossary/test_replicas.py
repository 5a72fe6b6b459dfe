from recordings import waving

from signloom.web.app import create_app
from signloom.web.settings import Settings


def test_two_replicas_on_one_postgresql_see_each_others_signs_keys_and_queue(postgres, tmp_path):
    url, admin = postgres(), {"Authorization": "Bearer first-key"}
    first, second = (
        create_app(Settings(tmp_path / name, admin_key="first-key", database_url=url)).test_client()
        for name in ("first", "second")
    )

    def gloss(replica):
        return replica.post("/api/gloss", json={"text": "zibble zobble"}).json["gloss"]

    assert gloss(first) == gloss(second) == ["fs-ZIBBLE", "fs-ZOBBLE"]
    key = first.post("/api/keys", json={"label": "Ana", "role": "signer"}, headers=admin).json["key"]
    take = waving([1] * 30).pack()
    second.put("/api/word/zibble", data=take, headers={"Authorization": f"Bearer {key}"})
    assert (gloss(first), first.get("/api/word/zibble").data) == (["ZIBBLE", "fs-ZOBBLE"], take)
    waiting = second.put("/api/word/zobble", data=take).json["id"]
    first.post(f"/api/queue/{waiting}", headers=admin)
    first.delete("/api/word/zibble", headers=admin)
    assert gloss(second) == ["fs-ZIBBLE", "ZOBBLE"]
    assert list(tmp_path.iterdir()) == []
