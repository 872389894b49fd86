"""A throwaway PostgreSQL on loopback."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.ports import free_port
from tests.serving import wait_until

PASSWORD = "open-sesame"


def find_programs():
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)]
    initdb = next(filter(None, found), None)
    assert initdb, "PostgreSQL is not installed: initdb is neither on PATH nor under /usr/lib/postgresql"
    return Path(initdb).resolve().parent


class Postgres:
    """`with Postgres() as postgres:`. Unless `durable`, it does not wait for the disk."""

    def __init__(self, *, durable=False):
        self.port = free_port()
        self._programs = find_programs()
        self._names = (f"games{number}" for number in itertools.count(1))
        self._durable = durable
        self._user = "nobody" if os.name == "posix" and os.getuid() == 0 else None  # it refuses to be root

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="igroteka-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        (self._folder / "password").write_text(PASSWORD, encoding="utf-8")
        flags = ("-D", "data", "-U", "igroteka", "--pwfile=password", "-A", "password", "-E", "UTF8")
        assert self._launch("initdb", *flags, "--no-locale", "--no-sync").wait() == 0, self._log()
        return self.start()

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self.process = self._launch(
            *("postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""),
            *(() if self._durable else ("-F",)),
        )
        wait_until(self._is_up)
        return self

    def crash(self):
        """Stop without a checkpoint, so that the next start has to recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(30)

    @contextmanager
    def hung(self):
        """Its connections stay open, and nothing answers on them."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        children = parent.children()
        try:
            _signal_all(children, signal.SIGSTOP)
            yield
        finally:
            _signal_all([parent, *children], signal.SIGCONT)

    def url(self, name="postgres"):
        return f"postgresql://igroteka:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of an empty database."""
        name = next(self._names)
        self.sql(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def sql(self, url, statement):
        """The rows that it returns, as lines."""
        psql = [self._programs / "psql", "-XAtq", "-c", statement, url]
        return subprocess.check_output(psql, encoding="utf-8").splitlines()

    def _launch(self, program, *flags):
        with (self._folder / "log").open("ab") as log:
            command = [self._programs / program, *flags]
            return subprocess.Popen(command, cwd=self._folder, user=self._user, stdout=log, stderr=log)

    def _is_up(self):
        assert self.process.poll() is None, self._log()
        return subprocess.call([self._programs / "pg_isready", "-q", "-d", self.url()]) == 0

    def _log(self):
        return (self._folder / "log").read_text(encoding="utf-8")


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)
