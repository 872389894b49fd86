"""A host brings packs to a real server, plays on them, saves them and deletes them."""

from random import Random

import pytest

from igroteka.content.lists.limits import FILE_BYTES
from igroteka.rooms.limits import PACKS
from tests.content.lists.files import as_xlsx, read
from tests.serving import Server, request

OFFICE = "\n".join(f"Кабинет {n}: шеф, стажёр" for n in range(12)).encode()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    (folder / "shared").mkdir()
    (folder / "shared" / "Town.csv").write_bytes(b"Pub;cook\nPark;keeper")
    with Server(folder, "--packs", folder / "shared", "--no-rate-limits") as server:
        yield server


def add(host, name, file=OFFICE, game="spy"):
    cards = host.request(f"packs/preview?game={game}", file).json["cards"]
    return host.request("packs", {"game": game, "name": name, "cards": cards})


def delete(client, pack):
    return request(f"{client.url}/api/rooms/{client.code}/packs/{pack}", token=client.token, method="DELETE")


def own_packs(client, game="spy"):
    (box,) = (box for box in client.view()["room"]["shelf"] if box["id"] == game)
    return {pack["name"]: pack["id"] for pack in box["packs"] if pack["own"]}


def test_a_pack_is_played_alone_and_the_match_outlives_it(server):
    _, anna, *_ = server.make_room("Аня", "Борис", "Вера")
    pack = add(anna, "Офис").json["id"]
    anna.do("start", game="spy", settings={"packs": [pack]})
    assert delete(anna, pack).status == 204
    assert {place["name"] for place in anna.view()["game"]["locations"]} == {
        f"Кабинет {n}" for n in range(12)
    }
    anna.do("to_lobby")
    assert list(own_packs(anna)) == ["Town"]


def test_a_bunker_pack_downloads_with_its_duties(server):
    _, anna = server.make_room("Аня")
    cards = [{"deck": "baggage", "text": "=Лом", "notes": ["+repair", "-medicine"]}]
    pack = anna.request("packs", {"game": "bunker", "name": 'Поход "А"/\r\nБ', "cards": cards}).json["id"]
    file = anna.request(f"packs/{pack}")
    assert file.headers["Content-Disposition"].endswith("%22%D0%90%22%2F%20%D0%91.xlsx")
    assert anna.request("packs/preview?game=bunker", file.body).json["cards"] == cards


def test_the_folders_pack_is_in_every_room_and_stays(server):
    _, anna = server.make_room("Аня")
    town = own_packs(anna)["Town"]
    assert delete(anna, town).refusal == (409, "pack_is_shared")
    assert [card.text for card in read(anna.request(f"packs/{town}").body, "spy").cards] == ["Pub", "Park"]


def test_only_the_host_handles_packs(server):
    screen, anna, boris = server.make_room("Аня", "Борис")
    pack = add(anna, "Офис").json["id"]
    for other in (screen, boris):
        tries = [other.request("packs/preview?game=spy", OFFICE), other.request("packs", {})]
        tries += [other.request(f"packs/{pack}"), delete(other, pack)]
        assert {reply.refusal for reply in tries} == {(409, "host_only")}


def test_a_room_holds_so_many_packs_each_with_its_own_name(server):
    _, anna = server.make_room("Аня")
    assert [add(anna, f"Этаж {n}").status for n in (0, *range(PACKS))] == [201] * (PACKS + 1)
    assert add(anna, "Этаж 0", b"Roof").refusal == (409, "pack_name_taken")
    assert add(anna, "Чердак").refusal == (409, "too_many_packs")
    assert add(anna, " ").refusal == (422, "bad_pack_name")


def test_an_upload_has_its_own_limit(server):
    _, anna = server.make_room("Аня")
    town = "\n".join(f"Дом номер {n}: старшая по подъезду, сосед с дрелью" for n in range(600)).encode()
    assert add(anna, "Город", town).json["size"] == 600
    assert anna.request("packs/preview?game=spy", b"a" * (FILE_BYTES + 1)).refusal == (413, "file_too_large")


def test_a_mistake_and_a_template_come_in_the_hosts_language(server):
    _, anna = server.make_room("Аня")
    anna.lang = "en"
    mistaken = anna.request("packs/preview?game=spy", b"Pub: cook\nPark, keeper")
    assert mistaken.json["error"]["message"].startswith("Row 2: ")
    assert mistaken.json["error"]["row"] == 2
    template = request(f"{server.url}/api/templates/spy", headers={"Accept-Language": "en"})
    assert read(template.body, "spy").cards[0].text == "The office kitchen"


def test_pasted_text_is_taken_in_the_encoding_that_it_declares(server):
    _, anna = server.make_room("Аня")
    pasted = anna.request(
        "packs/preview?game=spy", "Café 👨‍🔬 ✅".encode(), Content_Type="text/plain;charset=UTF-8"
    )
    assert pasted.json["cards"][0]["text"] == "Café 👨‍🔬 ✅"


def test_nonsense_never_breaks_a_route(server):
    _, anna = server.make_room("Аня")
    rng, book = Random(7), as_xlsx([["Офис", "шеф"]])
    odd = ["", " ", "\0", "1", "-", "+", "x" * 2000, "spy", "bunker", "baggage", "+repair", "\ud800", 7, None]
    statuses = set()
    for _ in range(80):
        game, cut = rng.choice(["spy", "bunker", "chess"]), rng.randrange(len(book))
        file = rng.choice([rng.randbytes(50), book[:cut], book[:cut] + b"\0" + book[cut + 1 :]])
        card = {"deck": rng.choice(odd), "text": rng.choice(odd), "notes": rng.sample(odd, rng.randrange(2))}
        statuses.add(anna.request(f"packs/preview?game={game}", file).status)
        statuses.add(anna.request("packs", {"game": game, "name": rng.choice(odd), "cards": [card]}).status)
    assert {400, 422} <= statuses <= {200, 201, 400, 409, 413, 422}
    assert "Traceback" not in server.log.read_text(encoding="utf-8")
