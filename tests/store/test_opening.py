import socket
import sys

import pytest

from igroteka.store import CannotOpen, open_store
from tests.ports import free_port
from tests.postgres import PASSWORD
from tests.store.writes import write


async def refusal_of(url):
    with pytest.raises(CannotOpen) as refusal:
        await open_store(url, None)
    sentence = str(refusal.value)
    assert "sesame" not in sentence
    assert "\n" not in sentence
    return sentence


async def test_an_sqlite_url_names_the_file(tmp_path):
    path = tmp_path / "new" / "party.db"
    for version, url in enumerate([f"sqlite://{path}", f"sqlite:///{path}"], 1):
        store = await open_store(url, tmp_path / "unused")
        assert await store.write(write(version))
        await store.close()
    assert path.exists()


async def test_another_kind_of_database_is_refused():
    assert "starts with postgresql://" in await refusal_of("mysql://me:sesame@127.0.0.1/games")


async def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    assert "pip install asyncpg" in await refusal_of(f"postgresql://me:sesame@127.0.0.1:{free_port()}/games")


async def test_a_database_that_cannot_be_used_is_refused_with_the_cause_and_no_password(postgres):
    url = postgres.url()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert "refused" in await refusal_of(url.replace(str(postgres.port), str(closed.getsockname()[1])))
    assert "password authentication failed" in await refusal_of(url.replace(PASSWORD, "shut-sesame"))
    assert '"absent" does not exist' in await refusal_of(postgres.url("absent"))
    assert "percent-encoded" in await refusal_of(url.replace(PASSWORD, "sesame/seed"))
