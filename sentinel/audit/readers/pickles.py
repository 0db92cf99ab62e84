"""Reading a gzipped pickle as plain data.

`pickle.Unpickler` can be kept from running code, but not from filling memory or overflowing the
C stack. So the opcodes are followed here: nothing is imported or called, an object becomes an
`Instance`, and a class that is not known to hold data is refused.
"""

import gzip
import pickletools
import zlib
from dataclasses import dataclass
from io import BufferedIOBase
from pathlib import Path
from typing import IO, Any, cast

from sentinel.core.errors import InputError

MAX_UNPACKED_BYTES = 4 * 2**30  # M3A keeps three raw screenshots, 23 MB, for every step.
MAX_VALUE_BYTES = 128 * 2**20
MAX_KEPT_BYTES = 512 * 2**20
MAX_OPCODES = 5_000_000
_LONGEST_NAME = 1000

_DATA_MODULES = (
    "android_world.",
    "collections.OrderedDict.",
    "datetime.",
    "numpy.dtype.",
    "numpy.ndarray.",
    *(
        f"numpy.{core}.{name}."
        for core in ("core", "_core")
        for name in ("multiarray._reconstruct", "multiarray.scalar", "numeric._frombuffer")
    ),
    # Agents store their model's raw reply.
    "anthropic.types.",
    "google.ai.generativelanguage",
    "google.generativeai.types.",
    "http.cookiejar.",
    "openai.types.",
    "requests.cookies.",
    "requests.models.",
    "requests.structures.",
)
_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False}
_SCALARS = {"BININT", "BININT1", "BININT2", "LONG1", "BINFLOAT"}
_TEXTS = {"SHORT_BINUNICODE", "BINUNICODE", "BINUNICODE8"}
_BYTES = {"SHORT_BINBYTES", "BINBYTES", "BINBYTES8", "BYTEARRAY8"}
_SEQUENCES = {"EMPTY_LIST": 0, "EMPTY_SET": 0, "EMPTY_TUPLE": 0, "TUPLE1": 1, "TUPLE2": 2}
_SEQUENCES |= {"TUPLE3": 3}


@dataclass(slots=True, eq=False, repr=False)
class Instance:
    """What would have been an object."""

    name: str
    """The class or factory, less its module."""
    args: Any = None
    state: Any = None


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Blob:
    """Bytes, kept compressed: most are raw screenshots that nobody will look at."""

    packed: bytes

    def unpack(self) -> bytes:
        return zlib.decompress(self.packed)


def load_pickle(path: Path) -> Any:
    """Lists (for any sequence), dicts, scalars, `Blob`s and `Instance`s."""
    machine = _Machine()
    try:
        with gzip.open(path) as file:
            opcodes = pickletools.genops(cast(IO[bytes], _Bounded(file)))
            for count, (opcode, argument, _) in enumerate(opcodes):
                if count >= MAX_OPCODES:
                    raise InputError(f"over the limit of {MAX_OPCODES:,} pickle opcodes")
                machine.follow(opcode.name, argument)
        return machine.stack.pop()
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError) as error:
        raise InputError(f"{path}: not a whole gzipped pickle: {error}") from error


class _Bounded:
    """Refuses a length before anything is unpacked for it."""

    def __init__(self, file: BufferedIOBase) -> None:
        self._file = file
        self._left = MAX_UNPACKED_BYTES

    def read(self, size: int) -> bytes:
        self._left -= size
        if size > MAX_VALUE_BYTES:
            raise InputError(f"a value is over the limit of {MAX_VALUE_BYTES // 2**20} MiB")
        if self._left < 0:
            raise InputError(f"over the limit of {MAX_UNPACKED_BYTES // 2**20} MiB unpacked")
        return self._file.read(size)

    def readline(self) -> bytes:
        return self._file.readline(_LONGEST_NAME)


class _Machine:
    """The stack machine of pickle protocols 3 to 5."""

    def __init__(self) -> None:
        self.stack: list[Any] = []
        self._marks: list[int] = []
        self._memo: dict[int, Any] = {}
        self._kept = 0

    def follow(self, opcode: str, argument: Any) -> None:
        match opcode:
            case "PROTO" | "FRAME" | "STOP":
                pass
            case "MARK":
                self._marks.append(len(self.stack))
            case "MEMOIZE" | "BINPUT" | "LONG_BINPUT":
                self._memo[len(self._memo) if argument is None else argument] = self.stack[-1]
            case "POP" | "POP_MARK":
                self._take(1 if opcode == "POP" else None)
            case "BUILD":
                (state,) = self._take(1)
                if not isinstance(self.stack[-1], Instance):
                    raise ValueError("state for something that is not an object")
                self.stack[-1].state = state
            case "APPEND" | "APPENDS" | "ADDITEMS":
                items = self._take(1 if opcode == "APPEND" else None)
                if isinstance(self.stack[-1], list):
                    self.stack[-1].extend(items)
            case "SETITEM" | "SETITEMS":
                items = self._take(2 if opcode == "SETITEM" else None)
                if isinstance(self.stack[-1], dict):
                    pairs = zip(items[::2], items[1::2], strict=True)
                    self.stack[-1].update(pair for pair in pairs if isinstance(pair[0], str))
            case _:
                self.stack.append(self._value(opcode, argument))

    def _value(self, opcode: str, argument: Any) -> Any:
        if opcode in _CONSTANTS or opcode in _SCALARS:
            return _CONSTANTS.get(opcode, argument)
        if opcode in _TEXTS:
            return self._keep(argument)
        if opcode in _BYTES:
            return Blob(self._keep(zlib.compress(argument, 1)))
        if opcode in _SEQUENCES or opcode in ("TUPLE", "FROZENSET"):
            return self._take(_SEQUENCES.get(opcode))
        match opcode:
            case "EMPTY_DICT":
                return {}
            case "BINGET" | "LONG_BINGET":
                return self._memo[argument]
            case "GLOBAL" | "STACK_GLOBAL":
                return _known(*(argument.split(" ", 1) if argument else self._take(2)))
            case "REDUCE" | "NEWOBJ":
                kind, args = self._take(2)
                if not isinstance(kind, Instance):
                    raise ValueError("a call of something that is not a class")
                return Instance(kind.name, args)
        raise InputError(f"refused: the pickle uses {opcode}, which no checkpoint does")

    def _take(self, count: int | None) -> list[Any]:
        """The top of the stack: so many values, or with None, all since the last mark."""
        start = self._marks.pop() if count is None else len(self.stack) - count
        if start < 0:
            raise ValueError("too few values")
        taken = self.stack[start:]
        del self.stack[start:]
        return taken

    def _keep(self, value: Any) -> Any:
        self._kept += len(value)
        if self._kept > MAX_KEPT_BYTES:
            raise InputError(f"over the limit of {MAX_KEPT_BYTES // 2**20} MiB in memory")
        return value


def _known(module: object, name: object) -> Instance:
    if not (isinstance(module, str) and isinstance(name, str)):
        raise ValueError("a class with no name")
    full = f"{module[:_LONGEST_NAME]}.{name[:_LONGEST_NAME]}"
    if not f"{full}.".startswith(_DATA_MODULES):
        raise InputError(f"refused: the pickle names {full}, which is not a known data class")
    return Instance(name)
