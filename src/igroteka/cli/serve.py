"""`igroteka serve`."""

import errno
import logging
import socket
import sys
import threading
import webbrowser
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from urllib.parse import urlsplit

import click
import platformdirs
import segno

from igroteka.server.addresses import own_addresses
from igroteka.server.config import Config
from igroteka.server.run import listen, run
from igroteka.store import CannotOpen


def base_url(typed: str) -> str:
    url = urlsplit(typed)
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or url.query:
        raise ValueError("expected an address with no path, such as https://games.example.org")
    return f"{url.scheme}://{url.netloc.lower()}"


@click.command(context_settings={"auto_envvar_prefix": "IGROTEKA", "show_default": True})
@click.option("--host", default="0.0.0.0", show_default="all interfaces", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="The port to listen on.")
@click.option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    default=lambda: platformdirs.user_data_path("igroteka", appauthor=False),
    show_default="your user data folder",
    metavar="DIR",
    help="Where SQLite keeps the rooms.",
)
@click.option("--database", metavar="URL", help="Keep rooms in PostgreSQL (postgresql://...) instead.")
@click.option("--public-url", type=base_url, metavar="URL", help="The address to put in the QR code.")
@click.option(
    "--trusted-proxy",
    type=ip_network,
    multiple=True,
    metavar="NETWORK",
    help="Believe X-Forwarded-For from this address or network. May be repeated.",
)
@click.option(
    "--idle-days",
    type=click.FloatRange(0, 36500, min_open=True),
    default=Config.idle_days,
    help="Remove a room after this long unused.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option("--no-rate-limits", is_flag=True, help="For load tests.")
def serve(
    host: str,
    port: int,
    data: Path,
    database: str | None,
    public_url: str | None,
    trusted_proxy: tuple[IPv4Network | IPv6Network, ...],
    idle_days: float,
    no_browser: bool,
    no_rate_limits: bool,
) -> None:
    """Serve the games. Each option can also be set as IGROTEKA_<OPTION>, such as IGROTEKA_PORT."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    with _listen(host, port) as listener:
        config = Config(
            host=host,
            port=listener.getsockname()[1],
            data=data,
            database=database,
            public_url=public_url,
            trusted_proxies=trusted_proxy,
            idle_days=idle_days,
            rate_limits=not no_rate_limits,
        )
        try:
            run(config, listener, on_ready=lambda: _welcome(config, open_browser=not no_browser))
        except CannotOpen as error:
            raise click.ClickException(str(error)) from None


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is busy: stop the program that uses it, or choose another with --port."
        else:
            message = f"Cannot listen on {host}, port {port} ({error.strerror}): check --host and --port."
        raise click.ClickException(message) from None


def _welcome(config: Config, *, open_browser: bool) -> None:
    best, *others = own_addresses(config)
    click.echo(f"\n  Игротека · Igroteka\n  {best}")
    if others:
        click.echo(f"  или · or: {'  '.join(others)}")
    segno.make_qr(best).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    click.echo("  Остановить · to stop: Ctrl-C")
    if open_browser:
        here = f"http://localhost:{config.port}" if config.host == "0.0.0.0" else best
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
