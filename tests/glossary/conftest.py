import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from recordings import waving

from signloom.glossary.keys import OWNER
from signloom.glossary.records import Offer
from signloom.glossary.store import Store
from signloom.glossary.takes import read_takes
from signloom.glossary.versions import read_versions


@pytest.fixture(scope="session")
def postgres():
    """Starts a server of its own, on a socket in a new folder. Each call empties it and gives its URL."""
    psycopg = pytest.importorskip("psycopg", reason="needs the postgres extra")
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        pytest.skip("needs a PostgreSQL server: install postgresql")
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *words):
            command = [Path(initdb).resolve().with_name(program), "-D", f"{folder}/data", *words]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=signloom", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        run("pg_ctl", "start", "-l", "log", "-o", f"-k {folder} -c listen_addresses= -c fsync=off")
        url = f"postgresql://signloom@/postgres?host={folder}"

        def emptied():
            with psycopg.connect(url) as connection:
                connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
            return url

        try:
            yield emptied
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


@pytest.fixture(params=["sqlite", "postgresql"])
def place(request, tmp_path):
    """The arguments that open an empty store, in each database."""
    return tmp_path / "data", request.getfixturevalue("postgres")() if request.param == "postgresql" else None


@pytest.fixture
def store(place):
    opened = Store(*place)
    yield opened
    opened.close()


@pytest.fixture
def lite(tmp_path):
    """A store for tests in which the kind of database plays no part."""
    return Store(tmp_path / "lite")


@pytest.fixture(scope="session")
def save():
    """Saves a made-up take, each of another length than the one before, and gives its id."""
    lengths = itertools.cycle(range(10, 40))

    def save_take(store, name, key=OWNER, receipt="", **about):
        packed = waving([1] * next(lengths)).pack()
        return store.takes.save(
            Offer(name, about.pop("hand", "right"), **about), packed, key, receipt=receipt
        ).id

    return save_take


@pytest.fixture(scope="session")
def contents():
    """Everything that an export must carry."""

    def of(store):
        with store.database.reading() as connection:
            history = [vars(version) | {"id": None} for version in read_versions(connection)]
            takes = [(take, store.takes.packed(take.id)) for take in read_takes(connection)]
        return takes, history, store.versions.changes(0, name_signs=True)

    return of
