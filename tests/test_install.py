"""Igroteka as someone installs it: away from the checkout, with no Node, in an ASCII locale."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from igroteka import __version__
from tests.serving import Server, request

ROOT = Path(__file__).parent.parent
BARE = {"PATH": "", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def play_to_the_end(phones):
    while not phones[0].view()["room"]["finished"]:
        for phone in phones:
            if due := [
                offer for offer in phone.offers() if offer["due"] or offer["command"]["type"] == "guess"
            ]:
                first_choices = {key: values[0] for key, values in due[0]["choose"].items()}
                assert phone.send({**due[0]["command"], **first_choices}).status == 200


def test_the_wheel_serves_its_pages_and_plays_both_games(tmp_path, monkeypatch):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    home = tmp_path / "venv"
    venv.create(home)
    folders = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    python, igroteka = (Path(folders["scripts"]) / name for name in ("python", "igroteka"))
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-index", "--no-deps", wheel)
    # The dependencies are lent by this environment, so that the test needs no network.
    (Path(folders["purelib"]) / "lent.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")

    monkeypatch.chdir(tmp_path)
    assert str(home) in run(python, "-c", "import igroteka; print(igroteka.__file__)")
    assert run(igroteka, "--version", env=os.environ | BARE) == f"Igroteka {__version__}\n"
    with Server(tmp_path, program=[igroteka], env=BARE) as server:
        page = request(f"{server.url}/")
        build = request(f"{server.url}/healthz").headers["X-Build"]
        assert (page.status, request(f"{server.url}/static/{build}/app.js").status) == (200, 200)
        _, *phones = server.make_room("Аня", "Боря", "Вера")
        for game in ("spy", "bunker"):
            phones[0].do("start", game=game)
            play_to_the_end(phones)
        assert phones[0].view()["room"]["board"]["games"] == 2
