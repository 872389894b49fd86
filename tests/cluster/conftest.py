import pytest

from igroteka.store import open_store
from tests.server.harness import serving


@pytest.fixture
async def nodes(database, tmp_path):
    """Two nodes on one database, inside the test's process."""
    async with (
        serving(tmp_path, await open_store(database, tmp_path)) as first,
        serving(tmp_path, await open_store(database, tmp_path)) as second,
    ):
        yield first, second
