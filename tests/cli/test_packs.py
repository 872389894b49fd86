"""`igroteka packs`, and a folder of packs."""

import json

import pytest
from click.testing import CliRunner

from igroteka.cli import main
from igroteka.cli.packs import read_folder


def run(*args):
    return CliRunner().invoke(main, ["packs", *map(str, args)])


@pytest.fixture
def file(tmp_path):
    def write(text, name="list.txt"):
        (tmp_path / name).write_text(text, encoding="cp1251")
        return tmp_path / name

    return write


def test_list_counts_the_built_in_cards():
    counts = json.loads(run("list", "--json").stdout)
    assert counts["spy"]["locations"] >= 100
    assert counts["bunker"].keys() >= {"profession", "catastrophe", "finding", "event", "scarlet"}
    assert f"locations {counts['spy']['locations']}" in " ".join(run("list").stdout.split())


def test_check_works_out_the_game(file):
    spy = run("check", file("Наши локации\n\nДача: кот, сосед"), "--json")
    assert json.loads(spy.stdout) == {"locations": [{"name": "Дача", "roles": ["кот", "сосед"]}]}
    assert "taken for a title" in spy.stderr
    bunker = run("check", file("Багаж: лом, мяч"), "--json")
    assert json.loads(bunker.stdout) == {"cards": {"baggage": ["лом", "мяч"]}}
    assert (
        run("check", file("Багаж: лом, мяч"), "--game", "spy").stdout == "spy: location\n  Багаж: лом; мяч\n"
    )


def test_check_fails_with_the_cause(file, tmp_path):
    mistaken = run("check", file("Офис: шеф\nДача, кот"))
    assert (mistaken.exit_code, mistaken.stdout) == (1, "")
    assert "list.txt: Row 2: " in mistaken.stderr
    missing = run("check", tmp_path / "gone.csv")
    assert missing.exit_code == 1
    assert "gone.csv: No such file" in missing.stderr


def test_a_folder_gives_its_good_files_and_names_the_bad(file, tmp_path, capsys):
    file("Дача: кот", "Лето.csv")
    file("Пляж: кот", "Лето.txt")
    file("Багаж: лом", "Поход.txt")
    file("%PDF-1.7", "Отчёт.pdf")
    file("%PDF-1.7", "~$Лето.xlsx")
    assert [(pack.game, pack.name) for pack in read_folder(tmp_path)] == [
        ("spy", "Лето"),
        ("bunker", "Поход"),
    ]
    twin, report = capsys.readouterr().err.splitlines()
    assert "Лето.txt: Another file" in twin
    assert "Отчёт.pdf: This does not look like a list" in report
