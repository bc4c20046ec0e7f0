"""A throwaway PostgreSQL."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

import psycopg

from tests.support.needs import free_port, program

PASSWORD = "p@ss/w:rd %41#é"  # Every test on PostgreSQL shows that odd characters work.


class Cluster:
    def __init__(self, durable=False):
        debian = os.pathsep.join(map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)))
        self._programs = Path(program("pg_ctl", path=debian)).resolve().parent
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        self._durable = durable
        self.folder = Path(tempfile.mkdtemp(prefix="storyfold-pg-"))
        self.port = free_port()

    def __enter__(self):
        (self.folder / "password").write_text(PASSWORD, encoding="utf-8")
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "-D", "data", "-U", "gm", "-A", "md5", "--pwfile=password", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop(check=False)
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}{'' if self._durable else ' -c fsync=off'}"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self, check=True):
        """As in a crash."""
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate", check=check)

    def use_tls(self):
        """With a certificate for 127.0.0.1 that signs itself. This gives its path."""
        certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout server.key -out server.crt"
        command = [program("openssl"), *f"{certificate} -subj /CN=test -addext subjectAltName=IP:127.0.0.1".split()]
        subprocess.run(command, cwd=self.folder / "data", user=self._user, check=True, capture_output=True)
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute("ALTER SYSTEM SET ssl = on")
        self.stop()
        self.start()
        return self.folder / "data" / "server.crt"

    def url(self, database):
        return f"postgresql://gm:{quote(PASSWORD, safe='')}@127.0.0.1:{self.port}/{database}"

    def create(self, database, options=""):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {database} {options}")
        return self.url(database)

    def _run(self, name, *arguments, check=True):
        command = [self._programs / name, *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, check=check, stdout=subprocess.DEVNULL)
