"""How one server is set up."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path

from igroteka.engine import OwnPack


@dataclass(frozen=True, kw_only=True)
class Config:
    data: Path
    host: str = "0.0.0.0"
    port: int = 8000
    database: str | None = None
    public_url: str | None = None
    packs: tuple[OwnPack, ...] = ()
    rate_limits: bool = True
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    idle_days: float = 7
