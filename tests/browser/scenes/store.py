"""Playing the games takes longer than showing their scenes, so scenes are kept until the code changes."""

import pickle
from functools import cache, wraps
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[3]
FOLDER = ROOT / ".scenes_cache"
SOURCES = (
    *(f"src/igroteka/{layer}/**/*.py" for layer in ("engine", "content", "games", "rooms")),
    "src/igroteka/**/*.yaml",
    "tests/browser/scenes/script.py",
    "tests/rooms/party.py",
    "requirements/dev.txt",
)


@cache
def _fingerprint():
    paths = sorted(path for pattern in SOURCES for path in ROOT.glob(pattern))
    return sha256(b"".join(path.read_bytes() for path in paths)).digest()


def stored(find):
    """As `functools.cache`, but shared between processes."""

    @cache
    @wraps(find)
    def fetch(*words):
        FOLDER.mkdir(exist_ok=True)
        file = FOLDER / "-".join(words)
        with FileLock(file.with_suffix(".lock")):
            if not (file.exists() and file.read_bytes().startswith(_fingerprint())):
                file.write_bytes(_fingerprint() + pickle.dumps(find(*words)))
            return pickle.loads(file.read_bytes().removeprefix(_fingerprint()))

    return fetch
