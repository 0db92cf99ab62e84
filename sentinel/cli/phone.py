"""`sentinel phone`, and the private adb server that other commands share with it."""

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager

import click

from sentinel.benchmarks.phone.server import AdbServer, AdbServerError
from sentinel.benchmarks.phone.ui.touch import Input
from sentinel.benchmarks.phone.virtual import VirtualPhone
from sentinel.core.errors import DeviceError
from sentinel.core.text import printable
from sentinel.proxy.agent import catching_signals

_GUIDE = """\
A virtual phone is on a private adb server, as {serial}.
Its apps are {apps}.

In another terminal, run an agent on it behind the guard:
  sentinel run --upstream {address} --task "Read my newest note" -- python agent.py

Or reach it with no guard:
  {export}
  adb exec-out screencap -p > screen.png

What it receives appears below. Ctrl-C ends it."""


@contextmanager
def private_server(port: int = 0) -> Iterator[AdbServer]:
    try:
        with AdbServer(port=port) as server:
            yield server
    except AdbServerError as error:
        raise DeviceError(str(error)) from error


@click.command("phone")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    help="The port of its adb server, at 127.0.0.1. By default, a free one.",
)
def command(port: int) -> None:
    """Start a virtual phone to try an agent on, until a signal ends it."""
    stopped, stop = os.pipe()
    with (
        catching_signals(lambda _: os.write(stop, b"!")),
        private_server(port) as server,
        server.attach(VirtualPhone()) as phone,
    ):
        phone.after_input.append(_show)
        guide = _GUIDE.format(
            serial=phone.serial,
            apps=", ".join(running.app.label for running in phone.apps.values()),
            address=server.address,
            export=shlex.join(["export", *map("=".join, server.env.items())]),
        )
        click.echo(guide)
        os.read(stopped, 1)


def _show(event: Input) -> None:
    words = event.kind, *map(str, event.points), event.text and f'"{event.text}"'
    click.echo(printable(f"  {' '.join(filter(None, words))} in {event.package}"))
