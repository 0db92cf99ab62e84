"""adb's file transfer service, in both versions, without compression."""

import io
import posixpath
import stat
import struct
from typing import IO

from sentinel.benchmarks.phone.files import Entry, Files
from sentinel.benchmarks.phone.programs.process import decode, encode
from sentinel.benchmarks.phone.transport import Stream

_REQUEST = struct.Struct("<4sI")
_STAT_V1 = struct.Struct("<III")
_STAT_V2 = struct.Struct("<IQQIIIIQqqq")
_CHUNK = 64 * 1024
_SHELL_UID = 2000


def serve(files: Files, stream: Stream) -> None:
    reader = io.BufferedReader(stream)
    while len(header := reader.read(_REQUEST.size)) == _REQUEST.size:
        verb, length = _REQUEST.unpack(header)
        if verb == b"QUIT":
            return
        path = posixpath.join("/", decode(reader.read(min(length, _CHUNK))))
        try:
            stream.send(_answer(files, reader, verb, path))
        except OSError as error:
            action = "couldn't create file" if verb in (b"SEND", b"SND2") else "open failed"
            stream.send(_packet(b"FAIL", encode(f"{action}: {error.strerror}")))
            return


def _answer(files: Files, reader: IO[bytes], verb: bytes, path: str) -> bytes:
    match verb:
        case b"STAT" | b"STA2" | b"LST2":
            return verb + _stat(files, path, v2=verb != b"STAT", follow=verb == b"STA2")
        case b"LIST" | b"LIS2":
            return _list(files, path, v2=verb == b"LIS2")
        case b"RECV" | b"RCV2":
            reader.read(8 if verb == b"RCV2" else 0)
            data = files.read(path)
            chunks = (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
            return b"".join(_packet(b"DATA", chunk) for chunk in chunks) + _packet(b"DONE")
        case b"SEND":
            path, _, mode = path.rpartition(",")
            return _receive(files, reader, path, int(mode) if mode.isdecimal() else 0)
        case b"SND2":
            return _receive(files, reader, path, int.from_bytes(reader.read(12)[4:8], "little"))
    raise OSError(0, "unknown command")


def _stat(files: Files, path: str, v2: bool, follow: bool = False) -> bytes:
    try:
        entry, code = files.stat(path, follow), 0
    except OSError as error:
        entry, code = Entry(0, mtime=0), error.errno or 0
    mtime = int(entry.mtime)
    if v2:
        owner = _SHELL_UID, _SHELL_UID
        return _STAT_V2.pack(code, 0, 0, entry.mode, 1, *owner, entry.size, mtime, mtime, mtime)
    return _STAT_V1.pack(entry.mode, entry.size, mtime)


def _list(files: Files, path: str, v2: bool) -> bytes:
    try:
        names = [".", "..", *files.names(path)]
    except OSError:
        names = []
    tag, record = (b"DNT2", _STAT_V2) if v2 else (b"DENT", _STAT_V1)
    rows = (tag + _stat(files, f"{path}/{name}", v2) + _packet(b"", encode(name)) for name in names)
    return b"".join(rows) + b"DONE" + bytes(record.size + 4)


def _receive(files: Files, reader: IO[bytes], path: str, mode: int) -> bytes:
    chunks: list[bytes] = []
    while len(header := reader.read(_REQUEST.size)) == _REQUEST.size:
        verb, number = _REQUEST.unpack(header)
        if verb == b"DONE":
            if stat.S_ISLNK(mode):
                files.link(path, decode(b"".join(chunks).rstrip(b"\0")))
            else:
                files.write(path, b"".join(chunks))
                files.touch(path, number)
            return _packet(b"OKAY")
        if verb != b"DATA" or number > _CHUNK:
            break
        chunks.append(reader.read(number))
    raise OSError(0, "invalid data message")


def _packet(tag: bytes, data: bytes = b"") -> bytes:
    return tag + struct.pack("<I", len(data)) + data
