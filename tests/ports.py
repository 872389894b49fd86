"""Ports that nothing takes between our choosing one and a server's binding it, or across its restart."""

import atexit
import socket
from contextlib import ExitStack, suppress
from functools import cache
from itertools import cycle

# Outgoing connections, and servers that ask for port 0, get theirs from 32768 up.
BLOCKS = range(20_000, 32_000, 400)


def _listen(port):
    return socket.create_server(("127.0.0.1", port))


@cache
def _own_ports():
    """A process claims a block by listening on its first port for as long as it lives."""
    for first in BLOCKS:
        with suppress(OSError):
            atexit.register(_listen(first).close)
            return cycle(range(first + 1, first + BLOCKS.step))
    raise OSError(f"Every block of ports in {BLOCKS} is claimed")


def free_port(*, in_a_row=1):
    """The first of that many."""
    for _ in range(BLOCKS.step):
        ports = [next(_own_ports()) for _ in range(in_a_row)]
        with suppress(OSError), ExitStack() as probes:
            for port in ports:
                probes.enter_context(_listen(port))
            if ports == sorted(ports):
                return ports[0]
    raise OSError("Every port of this process's block is busy")
