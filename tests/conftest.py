import asyncpg
import pytest

from tests.postgres import Postgres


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
