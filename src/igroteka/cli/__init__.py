"""The `igroteka` command."""

import io
import sys

import click

from igroteka import __version__
from igroteka.cli.packs import packs
from igroteka.cli.serve import serve
from igroteka.cli.simulate import simulate

OWN_OPTIONS = ("-h", "--help", "--version")


class ServeByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A console that cannot show Cyrillic gets question marks, not a traceback.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        if not args or (args[0].startswith("-") and args[0] not in OWN_OPTIONS):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(
    cls=ServeByDefault,
    commands=[serve, packs, simulate],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="Igroteka %(version)s")
def main() -> None:
    """Party games for one shared screen and everyone's phones.

    With no command, it serves the games: see `igroteka serve --help` for the options.
    """
