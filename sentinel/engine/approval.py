"""Asks a person on the terminal."""

import os
import select
import threading
import time
from pathlib import Path

from sentinel.core.protocols import ApprovalRequest
from sentinel.core.text import printable
from sentinel.core.verdict import Answer

_TERMINAL = Path("/dev/tty")
_CHOICES: dict[str, Answer] = {"o": "allow_once", "r": "allow_rule", "d": "deny", "s": "stop"}
_MENU = "  [o] allow once  [r] allow this rule for this run  [d] deny  [s] stop the run > "
# All devices share one terminal, so their questions take turns.
_TURN = threading.Lock()


class TerminalApprover:
    """Prompts on the controlling terminal, and so leaves standard input to the agent."""

    @staticmethod
    def available() -> bool:
        """Whether this process has a terminal and is in its foreground."""
        try:
            with _TERMINAL.open("rb", buffering=0) as terminal:
                return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
        except OSError:
            return False

    def __call__(self, request: ApprovalRequest, /) -> Answer:
        deadline = time.monotonic() + request.seconds
        with _TURN:
            if time.monotonic() >= deadline or not self.available():
                return "deny"
            return _prompt(request, deadline)


def _prompt(request: ApprovalRequest, deadline: float) -> Answer:
    import termios  # Absent on Windows, where there is no /dev/tty either.

    with _TERMINAL.open("r+b", buffering=0) as terminal:
        # What was typed before the question appeared is no answer to it.
        termios.tcflush(terminal, termios.TCIFLUSH)
        terminal.write(_question(request).encode())
        while (left := deadline - time.monotonic()) > 0:
            terminal.write(_MENU.encode())
            if not select.select([terminal], [], [], left)[0]:
                break
            line = terminal.readline()
            typed = line.decode(errors="replace").strip().lower()
            if not line or typed in _CHOICES:
                return _CHOICES.get(typed, "deny")
        terminal.write(b"\n  No answer in time: denied.\n")
    return "deny"


def _question(request: ApprovalRequest) -> str:
    rows = [("Task", request.task or "(none given)"), ("Action", request.action)]
    rows += [("Target", request.target)] if request.target else []
    rows += [("Reason", f"{finding.reason} ({finding.rule})") for finding in request.findings]
    lines = [f"  {name:<7} {printable(text)}" for name, text in rows]
    return "\n".join(["", f"Sentinel asks, and denies in {request.seconds:.0f} s:", *lines, ""])
