from io import BytesIO

import pytest
import segno

from igroteka.server import addresses
from tests.server.harness import serving

LAPTOPS = {
    "linux": [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "10.8.0.2"),
        ("virbr0", "192.168.122.1"),
        ("wlp2s0", "10.0.0.7"),
    ],
    "macos": [
        ("utun3", "100.64.0.3"),
        ("bridge100", "192.168.64.1"),
        ("en5", "169.254.3.3"),
        ("en0", "10.0.0.7"),
    ],
    "windows": [
        ("vEthernet (WSL)", "172.20.0.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("Radmin VPN", "26.1.1.1"),
        ("Беспроводная сеть", "10.0.0.7"),
    ],
}


@pytest.mark.parametrize("adapters", LAPTOPS.values(), ids=LAPTOPS)
def test_the_wifi_address_comes_before_tunnels_and_containers(adapters):
    ranked = addresses.rank_adapters(adapters)
    assert ranked[0] == "10.0.0.7"
    assert not any(address.startswith(("127.", "169.254.")) for address in ranked)


def qr_code(text):
    picture = BytesIO()
    segno.make_qr(text).save(picture, "svg", light="#fff", omitsize=True)
    return picture.getvalue()


async def test_a_screen_opened_on_localhost_shows_an_address_that_phones_can_reach(site, monkeypatch):
    monkeypatch.setattr(addresses, "list_adapters", lambda: LAPTOPS["linux"])
    best, other, *_ = (await site.request("/api/server")).json["addresses"]
    assert best == "http://10.0.0.7:8000"
    assert (await site.request("/api/rooms/123456/qr.svg")).body == qr_code(f"{best}/123456")
    assert (await site.request("/api/rooms/123456/qr.svg?address=1")).body == qr_code(f"{other}/123456")


async def test_a_public_url_overrides_the_adapters(tmp_path):
    async with serving(tmp_path, public_url="https://games.example.org") as site:
        assert (await site.request("/api/server")).json["addresses"] == ["https://games.example.org"]
