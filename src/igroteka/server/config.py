"""How one server is set up."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Literal

from igroteka.engine import OwnPack

LogFormat = Literal["text", "json"]


@dataclass(frozen=True, kw_only=True)
class Config:
    data: Path
    host: str = "0.0.0.0"
    port: int = 8000
    database: str | None = field(default=None, repr=False)  # may hold a password
    public_url: str | None = None
    packs: tuple[OwnPack, ...] = ()
    rate_limits: bool = True
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    idle_days: float = 7
    log_format: LogFormat = "text"
