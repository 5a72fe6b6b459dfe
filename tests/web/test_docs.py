import re
import subprocess
import sys
from pathlib import Path

from signloom.web.app import create_app
from signloom.web.settings import Settings


def test_the_spec_has_every_route_of_the_api(client):
    paths = client.get("/api/openapi.json").json["paths"]
    for rule in client.application.url_map.iter_rules():
        if rule.rule.startswith("/api/") and not rule.rule.startswith("/api/docs/"):
            described = paths[re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule)]
            assert all(described[method.lower()]["summary"] for method in rule.methods - {"HEAD", "OPTIONS"})
    options = {each["name"] for each in paths["/api/e2a"]["post"]["parameters"]}
    assert options == {"format", "gloss", "spell", "spelling_rate", "left_handed"}


def test_the_docs_load_from_this_server_alone_and_without_a_key(tmp_path):
    client = create_app(Settings(tmp_path, require_key=True)).test_client()
    for address in re.findall(r'(?:src|href)="(?!data:)(.*?)"', client.get("/api/docs").text):
        assert (address[:5], client.get(address).status_code) == ("/api/", 200)
    assert client.get("/api/docs", headers={"Accept": "application/json"}).json["openapi"]
    assert client.get("/metrics").status_code == 401


def test_damaged_files_and_generated_requests_get_answers_that_the_spec_describes(tmp_path):
    script = Path(__file__).parents[2] / "scripts" / "fuzz.py"
    options = ["--files=80", "--examples=3", "--phases=examples,fuzzing", f"--keep={tmp_path}"]
    subprocess.run([sys.executable, script, *options], check=True)
