from igroteka.store import checkpoints
from igroteka.store.sqlite import FILE_NAME, SqliteStore
from tests.serving import wait_until
from tests.store.writes import write


def is_all_copied(folder):
    """The log's index counts its frames and those copied: sqlite.org/walformat.html."""
    index = (folder / f"{FILE_NAME}-shm").read_bytes()
    return index[16:20] == index[96:100]


async def test_a_move_soon_reaches_the_main_file_and_the_log_starts_over(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "EVERY_SECONDS", 0.01)
    store, sizes = SqliteStore(tmp_path), []
    for version in range(1, 21):
        body = b"move %02d" % version
        await store.write(write(version, {"chat": body}))
        wait_until(lambda: is_all_copied(tmp_path))
        assert body in (tmp_path / FILE_NAME).read_bytes()
        sizes.append((tmp_path / f"{FILE_NAME}-wal").stat().st_size)
    await store.close()
    assert sizes[-1] < 2 * sizes[0]
