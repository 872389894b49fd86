"""Where phones can reach this server, found by listing its adapters."""

import socket
from contextlib import suppress
from io import BytesIO
from ipaddress import IPv4Address, ip_address

import psutil
import segno
from aiohttp import web

from igroteka import __version__
from igroteka.server import wire
from igroteka.server.config import Config
from igroteka.server.door import HALL
from igroteka.server.words import WORDS

# How the adapters of tunnels, containers and virtual machines are named on Linux, macOS and Windows.
VIRTUAL_PREFIXES = (
    "br-",
    "bridge",
    "cni",
    "lxc",
    "lxd",
    "ppp",
    "tap",
    "tun",
    "utun",
    "veth",
    "virbr",
    "wg",
    "zt",
)
VIRTUAL_WORDS = (
    "docker", "hamachi", "ipsec", "nordlynx", "podman", "tailscale", "vbox",
    "virtual", "vmnet", "vmware", "vpn", "warp", "wireguard", "zerotier",
)  # fmt: skip
WIRELESS_PREFIXES = ("wl", "wi-fi", "wifi", "en0", "беспровод")

routes = web.RouteTableDef()


def rank_adapters(adapters: list[tuple[str, str]]) -> list[str]:
    """Of (name, address) pairs, the addresses that a phone could reach, likeliest first."""

    def unlikeliness(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter[0].casefold(), adapter[1]
        return (
            name.startswith(VIRTUAL_PREFIXES) or any(word in name for word in VIRTUAL_WORDS),
            address.startswith("192.168.56."),  # VirtualBox's, which Windows calls plain "Ethernet 2"
            not IPv4Address(address).is_private,
            not name.startswith(WIRELESS_PREFIXES),
            not address.startswith("192.168."),
        )

    usable = (a for a in adapters if not (IPv4Address(a[1]).is_loopback or IPv4Address(a[1]).is_link_local))
    return list(dict.fromkeys(address for _, address in sorted(usable, key=unlikeliness)))


def list_adapters() -> list[tuple[str, str]]:
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    return [
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
    ]


def own_addresses(config: Config) -> list[str]:
    if config.public_url:
        return [config.public_url]
    hosts = rank_adapters(list_adapters()) if config.host in ("0.0.0.0", "::") else [config.host]
    return [f"http://{f'[{host}]' if ':' in host else host}:{config.port}" for host in hosts or ["localhost"]]


def addresses_for(request: web.Request) -> list[str]:
    """An address by which another device has already reached us is the best there is."""
    config = request.app[HALL].node.config
    if config.public_url or _is_loopback(request.url.host or ""):
        return own_addresses(config)
    reached_at = str(request.url.origin())
    is_neighbour = request.remote and not ip_address(request.remote).is_global and not config.trusted_proxies
    return list(dict.fromkeys([reached_at, *(own_addresses(config) if is_neighbour else ())]))


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host == "localhost"


@routes.get("/api/server")
async def describe_server(request: web.Request) -> web.Response:
    return wire.reply(request, {"version": __version__, "addresses": addresses_for(request)})


@routes.get("/api/rooms/{code:[0-9]{6}}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    """Drawn for any code, so that it does not tell which rooms exist."""
    choices = {str(index): address for index, address in enumerate(addresses_for(request))}
    if (address := choices.get(request.query.get("address", "0"))) is None:
        raise WORDS.refusal("no_such_route")
    picture = BytesIO()
    segno.make_qr(f"{address}/{request.match_info['code']}").save(picture, "svg", light="#fff", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")
