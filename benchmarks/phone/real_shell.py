"""A second virtual phone, whose shell is Android's own mksh and toybox.

They run under bubblewrap, with no network, no sight of the host's processes, and only a scratch
folder to write in. Android's programs (`input`, `pm`...) are stubs that call back to the virtual
phone, so it has the same screens and keeps the same records. The two sides talk through FIFOs.
"""

import os
import selectors
import shutil
import stat
import subprocess
import tempfile
import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from functools import cached_property, partial
from io import BufferedIOBase, BytesIO
from pathlib import Path
from typing import IO, Self

from sentinel.benchmarks.phone.files import SCRATCH, SHARED, Entry, Files
from sentinel.benchmarks.phone.programs.catalogue import ANDROID
from sentinel.benchmarks.phone.programs.process import Streams, decode, encode
from sentinel.benchmarks.phone.shell import Shell
from sentinel.benchmarks.phone.ui.app import AnyApp
from sentinel.benchmarks.phone.virtual import BUILT_IN, VirtualPhone

# Process 1 of the sandbox. Every command is its child, so one can `kill` another.
_INIT = """
run() {
  setsid sh -c 'echo $$ >$1/pid
    [ -s $1/line ] && exec sh -c "$(<$1/line)" /system/bin/sh
    exec sh' sh $1 <$1/in >$1/out 2>$1/err
  echo $? >$1/status
}
end() { kill -9 -- -$(<$1/pid); }
echo ready
while read -r verb folder; do $verb $folder 2>/dev/null & done
"""
_STUB = """#!/system/bin/sh
call=$(mktemp -d /bridge/XXXXXXXX)
mkfifo $call/out $call/err $call/alive
printf '%s\\0' "$PWD" "$CLASSPATH" "${0##*/}" "$@" >$call/args
size=0
for arg; do [ "$previous" = -S ] && [[ "$*" = *install* ]] && size=$arg; previous=$arg; done
head -c $size >$call/in
echo ${call##*/} >/bridge/calls
cat $call/err >&2 &
cat $call/out &
exec 3>$call/alive
wait
exit $(<$call/status)
"""


class MissingTool(RuntimeError):
    """Its message names what this computer lacks."""


class DiskEntry(Entry):
    """Links are never followed on the host: `Files` resolves them within the phone."""

    def __init__(self, path: Path) -> None:
        self.path = path
        status = path.lstat()
        self.mode, self.mtime, self.ctime = status.st_mode, status.st_mtime, status.st_ctime
        self.children = _Children(path) if self.is_folder else {}  # type: ignore[assignment]

    @property
    def size(self) -> int:
        return self.path.lstat().st_size

    @cached_property
    def data(self) -> bytes:  # type: ignore[override]
        if self.is_link:
            return os.fsencode(self.path.readlink())
        return self.path.read_bytes() if stat.S_ISREG(self.mode) else b""


class _Children(Mapping[str, Entry]):
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __getitem__(self, name: str) -> Entry:
        try:
            return DiskEntry(self._folder / name)
        except FileNotFoundError:
            raise KeyError(name) from None

    def __iter__(self) -> Iterator[str]:
        return (path.name for path in self._folder.iterdir())

    def __len__(self) -> int:
        return sum(1 for _ in self)


class DiskFiles(Files):
    def __init__(self, root: Path) -> None:
        self.root = root
        for name in Files().names(SHARED):
            (root / SHARED[1:] / name).mkdir(parents=True)
        (root / SCRATCH[1:]).mkdir(parents=True)
        (root / "sdcard").symlink_to(SHARED)
        self._root = DiskEntry(root)

    def write(self, path: str, data: bytes | str, parents: bool = True) -> None:
        if parents:
            self.mkdir(path.rpartition("/")[0])
        self._on_disk(path, follow=True).write_bytes(
            encode(data) if isinstance(data, str) else data
        )

    def mkdir(self, path: str) -> None:
        if path not in self:
            self.mkdir(path.rstrip("/").rpartition("/")[0])
            self._on_disk(path).mkdir()

    def link(self, path: str, target: str) -> None:
        self._on_disk(path).symlink_to(target)

    def touch(self, path: str, mtime: float) -> None:
        os.utime(self._on_disk(path, follow=True), (mtime, mtime))

    def remove(self, path: str) -> None:
        if self.stat(path, follow=False).is_folder:
            shutil.rmtree(self._on_disk(path))
        else:
            self._on_disk(path).unlink()

    def move(self, source: str, target: str) -> None:
        self._on_disk(source).rename(self._on_disk(target))

    def _on_disk(self, path: str, follow: bool = False) -> Path:
        self._slot(path, follow)  # Refuses what the shell user may not write.
        return self.root / self.resolve(path, follow)[1:]


class RealShellPhone(VirtualPhone):
    """`sdcard` is the host folder behind /sdcard. `commands` lists only Android's programs."""

    def __init__(self, folder: Path, apps: Iterable[AnyApp] = BUILT_IN) -> None:
        self._bwrap, self._bridge = _tool("bwrap"), folder / "bridge"
        self._bin = _make_bin(folder / "bin")
        self._bridge.mkdir()
        os.mkfifo(self._bridge / "calls")
        self._root = folder / "root"
        self.sdcard = self._root / SHARED[1:]
        super().__init__(apps, files=DiskFiles(self._root))

    def start(self, port: int = 0) -> Self:
        options = "--unshare-all --die-with-parent --new-session --as-pid-1 --clearenv --chdir /"
        command: list[str | Path] = [
            self._bwrap,
            *options.split(),
            "--setenv",
            "PATH",
            "/system/bin",
        ]
        for libraries in ("/usr/lib", "/lib", "/lib64"):
            command += ["--ro-bind-try", libraries, libraries]
        for path in (SHARED, SCRATCH):
            command += ["--bind", self._root / path[1:], path]
        command += ["--ro-bind", self._bin, "/system/bin", "--bind", self._bridge, "/bridge"]
        command += ["--ro-bind", _tool("mksh"), "/system/mksh"]
        command += ["--ro-bind", _tool("toybox"), "/system/toybox"]
        command += ["--setenv", "TMPDIR", SCRATCH, "--symlink", SHARED, "/sdcard", "--dev", "/dev"]
        command += ["--remount-ro", "/", "/system/bin/sh", "-c", _INIT]
        self._init = subprocess.Popen(command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._init.stdin and self._init.stdout
        self._orders = self._init.stdin
        if not self._init.stdout.readline():
            self._init.communicate()
            raise MissingTool("a bwrap that this system lets make a sandbox")
        self._calls = os.open(self._bridge / "calls", os.O_RDWR)
        threading.Thread(target=self._answer_stubs, daemon=True).start()
        return super().start(port)

    def close(self) -> None:
        super().close()
        if self._init.poll() is None:
            os.write(self._calls, b"\n")
            self._init.communicate()

    def execute(self, command: str, streams: Streams) -> int:
        call = Path(tempfile.mkdtemp(dir=self._bridge))
        (call / "line").write_bytes(encode(command))
        with ExitStack() as stack:
            selector = stack.enter_context(selectors.DefaultSelector())
            status = BytesIO()
            for name, sink in (
                ("out", streams.out),
                ("err", streams.err),
                ("status", status.write),
            ):
                os.mkfifo(call / name)
                pipe = os.open(call / name, os.O_RDONLY | os.O_NONBLOCK)
                stack.callback(os.close, pipe)
                selector.register(pipe, selectors.EVENT_READ, sink)
            os.mkfifo(call / "in")
            threading.Thread(target=_feed, args=(streams.stdin, call / "in"), daemon=True).start()
            self._tell("run", call)
            try:
                self._relay(selector, streams.hangup)
            except BrokenPipeError:
                self._tell("end", call)
                raise
        return int(status.getvalue())

    def _relay(self, selector: selectors.BaseSelector, hangup: threading.Event) -> None:
        while selector.get_map():
            if hangup.is_set() or self._init.poll() is not None:
                raise BrokenPipeError
            for key, _ in selector.select(0.02):
                if data := os.read(key.fd, 2**16):
                    key.data(data)
                else:
                    selector.unregister(key.fd)

    def _tell(self, verb: str, call: Path) -> None:
        with suppress(ValueError):  # The phone has been closed.
            self._orders.write(f"{verb} /bridge/{call.name}\n".encode())

    def _answer_stubs(self) -> None:
        with os.fdopen(self._calls) as calls:
            while name := calls.readline().strip():
                call = self._bridge / Path(name).name
                threading.Thread(target=self._answer, args=(call,), daemon=True).start()

    def _answer(self, call: Path) -> None:
        folder, classpath, *argv = decode((call / "args").read_bytes()).split("\0")[:-1]
        alive, hangup = (call / "alive").open("rb"), threading.Event()

        def watch() -> None:
            with alive:
                alive.read()
            hangup.set()

        threading.Thread(target=watch, daemon=True).start()
        with (
            suppress(BrokenPipeError),
            (call / "out").open("wb") as out,
            (call / "err").open("wb") as err,
        ):
            stdin = BytesIO((call / "in").read_bytes())
            streams = Streams(stdin, partial(_pass, out), partial(_pass, err), hangup)
            shell = Shell(self, streams, {"CLASSPATH": classpath}, folder=folder)
            (call / "status").write_text(str(shell.spawn(argv, streams)))


def _tool(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise MissingTool(name)


def _make_bin(folder: Path) -> Path:
    folder.mkdir()
    toys = subprocess.run([_tool("toybox")], capture_output=True, text=True, check=True).stdout
    stub = folder / ".stub"
    stub.write_text(_STUB)
    stub.chmod(0o755)
    links = dict.fromkeys([*toys.split(), "toybox"], "/system/toybox")
    links |= dict.fromkeys(ANDROID.keys() - {"date"}, stub.name) | {"sh": "/system/mksh"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    return folder


def _feed(source: BufferedIOBase, fifo: Path) -> None:
    with suppress(BrokenPipeError), fifo.open("wb") as pipe:
        while data := source.read1(2**16):
            _pass(pipe, data)


def _pass(pipe: IO[bytes], data: bytes) -> None:
    pipe.write(data)
    pipe.flush()
