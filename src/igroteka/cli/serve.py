"""`igroteka serve`."""

import errno
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import get_args
from urllib.parse import urlsplit

import click
import platformdirs
import segno

from igroteka.cli.packs import read_folder
from igroteka.server.addresses import own_addresses
from igroteka.server.config import Config, LogFormat
from igroteka.server.logs import start_logging
from igroteka.server.node import log
from igroteka.server.run import listen, run
from igroteka.server.workers import run_workers
from igroteka.store import CannotOpen, StoreDown, is_postgres


def base_url(typed: str) -> str:
    url = urlsplit(typed)
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/") or url.query:
        raise ValueError("expected an address with no path, such as https://games.example.org")
    return f"{url.scheme}://{url.netloc.lower()}"


@click.command(context_settings={"auto_envvar_prefix": "IGROTEKA", "show_default": True})
@click.option(
    "--host",
    default="0.0.0.0",
    show_default="all interfaces",
    metavar="ADDRESS",
    help="The address to listen on.",
)
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="PORT", help="The port to listen on."
)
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
    "--packs",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Offer every list in this folder to every room.",
)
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
    metavar="DAYS",
    help="Remove a room that nobody has used for this long.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=1,
    metavar="N",
    help="Processes to serve with, on PostgreSQL.",
)
@click.option(
    "--metrics-port",
    type=click.IntRange(1, 65280),
    metavar="PORT",
    help="Serve Prometheus metrics on this port; each further worker takes the next.",
)
@click.option(
    "--metrics-host", default="127.0.0.1", metavar="ADDRESS", help="The address to serve metrics on."
)
@click.option(
    "--log-format", type=click.Choice(get_args(LogFormat)), default="text", help="How to write the log."
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
@click.option("--no-rate-limits", is_flag=True, help="Never slow anyone down: for load tests.")
def serve(
    host: str,
    port: int,
    data: Path,
    database: str | None,
    public_url: str | None,
    packs: Path | None,
    trusted_proxy: tuple[IPv4Network | IPv6Network, ...],
    idle_days: float,
    workers: int,
    metrics_port: int | None,
    metrics_host: str,
    log_format: LogFormat,
    no_browser: bool,
    no_rate_limits: bool,
) -> None:
    """Serve the games. Each option can also be set as IGROTEKA_<OPTION>, such as IGROTEKA_PORT."""
    start_logging(log_format)
    if workers > 1:
        _check_workers_can_run(database)
    with ExitStack() as opened:
        listener = opened.enter_context(_listen(host, port))
        metrics = [
            opened.enter_context(_listen(metrics_host, metrics_port + n, "--metrics-"))
            if metrics_port
            else None
            for n in range(workers)
        ]
        config = Config(
            host=host,
            port=listener.getsockname()[1],
            data=data,
            database=database,
            public_url=public_url,
            packs=read_folder(packs) if packs else (),
            trusted_proxies=trusted_proxy,
            idle_days=idle_days,
            rate_limits=not no_rate_limits,
            log_format=log_format,
        )
        welcome = partial(_welcome, config, open_browser=not no_browser)
        try:
            if workers > 1:
                run_workers(config, listener, metrics, welcome)
            else:
                run(config, listener, metrics[0], welcome)
        except CannotOpen as error:
            raise click.ClickException(str(error)) from None
        except StoreDown as error:
            raise click.ClickException(f"The store failed as the server started ({error}).") from None


def _check_workers_can_run(database: str | None) -> None:
    if sys.platform == "win32":
        raise click.ClickException(
            "--workers does not run on Windows: start a server on each of several ports."
        )
    if not is_postgres(database):
        raise click.ClickException(
            "--workers needs PostgreSQL: add --database postgresql://..., or leave it out."
        )


def _listen(host: str, port: int, flag: str = "--") -> socket.socket:
    try:
        return listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is busy: stop the program that uses it, or choose another with {flag}port."
            )
        else:
            message = (
                f"Cannot listen on {host}, port {port} ({error.strerror}): check {flag}host and {flag}port."
            )
        raise click.ClickException(message) from None


def _welcome(config: Config, *, open_browser: bool) -> None:
    best, *others = own_addresses(config)
    if config.log_format == "json":
        log.info("Serving at %s", best)
    else:
        _print_banner(best, others)
    if open_browser:
        here = f"http://localhost:{config.port}" if config.host == "0.0.0.0" else best
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def _print_banner(best: str, others: list[str]) -> None:
    click.echo(f"\n  Игротека · Igroteka\n  {best}")
    if others:
        click.echo(f"  или · or: {'  '.join(others)}")
    segno.make_qr(best).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    click.echo("  Остановить · to stop: Ctrl-C")
