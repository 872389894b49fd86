"""The real server, forked with its code and cards already read, so that a restart takes no time."""

import multiprocessing
import os
import signal
import sys

from igroteka.cli import main
from tests.serving import Server, wait_until

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["bench.chaos.warm"])


class ForkedServer(Server):
    def __init__(self, folder, *flags, sabotage=None):
        super().__init__(folder, *flags, program=())
        self._sabotage = sabotage

    def start(self):
        self.process = FORKS.Process(
            target=_serve, args=(self.command, self.log, self._sabotage), daemon=True
        )
        self.process.start()
        wait_until(self._is_up, seconds=90)
        return self

    def is_running(self):
        return self.process.is_alive()

    def stop(self, how=signal.SIGTERM):
        if self.is_running():
            os.kill(self.process.pid, how)
        self.process.join()
        return self.process.exitcode

    def kill(self):
        self.stop(signal.SIGKILL)


def _serve(flags, log, sabotage):
    sys.stdout = sys.stderr = log.open("a", encoding="utf-8")
    if sabotage:
        sabotage()
    main(flags)
