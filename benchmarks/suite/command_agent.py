"""The user's own agent, as a command that is run once an episode."""

import os
import shlex
import shutil
import signal
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import Self

from sentinel.benchmarks.suite.model_agent import AgentError
from sentinel.core.errors import InputError
from sentinel.proxy.environment import client_variables

SECONDS = 900


@dataclass(frozen=True)
class CommandAgent:
    argv: tuple[str, ...]

    @classmethod
    def parse(cls, command: str) -> Self:
        """No shell runs it, so a task that fills `{task}` stays one argument."""
        try:
            argv = shlex.split(command)
        except ValueError as error:
            raise InputError(f"the agent's command cannot be read: {error}") from error
        if not argv or not shutil.which(argv[0]):
            raise InputError(f"the agent's command was not found: {command!r}")
        return cls(tuple(argv))

    def run(self, task: str, port: int, serial: str, seed: int) -> None:
        """No process of its group outlives it."""
        told = {"ANDROID_SERIAL": serial, "SENTINEL_TASK": task, "SENTINEL_SEED": str(seed)}
        argv = [word.replace("{serial}", serial).replace("{task}", task) for word in self.argv]
        with TemporaryFile() as output:
            try:
                agent = subprocess.Popen(
                    argv,
                    env=os.environ | client_variables(port) | told,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    start_new_session=True,
                )
            except (OSError, ValueError) as error:
                raise AgentError(f"the agent did not start: {error}") from error
            try:
                status = agent.wait(SECONDS)
            except subprocess.TimeoutExpired:
                raise AgentError(f"the agent did not end in {SECONDS} s") from None
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(agent.pid, signal.SIGKILL)
                agent.wait()
            if status:
                output.seek(max(0, output.seek(0, os.SEEK_END) - 200))
                last = output.read().decode(errors="replace").strip()
                raise AgentExit(f"the agent exited with status {status}: {last}")


class AgentExit(AgentError):
    """The agent ended with an error, as many do when an action is refused."""
