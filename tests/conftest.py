import asyncpg
import pytest

from tests.postgres import Postgres

LONGEST_FIRST = ("test_scenes", "test_spy", "test_bunker")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Playwright keeps an event loop running, so its tests come after the asynchronous ones.

    The longest of them lead, so that no worker is left to finish one alone.
    """

    def turn(item):
        if item.path.parent.name != "browser":
            return -1
        name = item.path.stem
        return LONGEST_FIRST.index(name) if name in LONGEST_FIRST else len(LONGEST_FIRST)

    items.sort(key=turn)


@pytest.fixture(scope="session")
def postgres():
    """One for each pytest-xdist worker, so a test may stop it."""
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
async def admin(database):
    connection = await asyncpg.connect(database)
    yield connection
    await connection.close()
