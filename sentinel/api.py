"""`Guard`, the way into Sentinel from Python."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Self

from sentinel.core.address import parse_address
from sentinel.core.protocols import Approver, Check, Judge
from sentinel.engine.policy import Policy
from sentinel.engine.session import Session
from sentinel.engine.warden import Warden

if TYPE_CHECKING:
    from sentinel.proxy.server import Proxy


class Guard:
    """Checks an agent's actions against a policy, or against the YAML file of one.

    `judge` takes the place of the policy's model. `approver` settles each `ask`. `checks` are
    rules in Python. With a `journal` folder, each run is recorded in a folder of its own there.
    """

    def __init__(
        self,
        policy: Policy | str | PathLike[str] | None = None,
        *,
        judge: Judge | None = None,
        approver: Approver | None = None,
        checks: Sequence[Check] = (),
        journal: str | PathLike[str] | None = None,
    ) -> None:
        if not isinstance(policy, Policy):
            policy = Policy() if policy is None else Policy.load(policy)
        folder = None if journal is None else Path(journal).absolute()
        self._warden = Warden(policy, judge, approver, checks, folder)

    @property
    def policy(self) -> Policy:
        return self._warden.policy

    def session(self, task: str = "") -> Session:
        """A run to check step by step. With no task, nothing counts as requested."""
        return self._warden.session(task)

    @contextmanager
    def proxy(
        self,
        task: str = "",
        *,
        upstream: str | tuple[str, int] | None = None,
        port: int = 0,
        redirect: bool = True,
    ) -> Iterator["Proxy"]:
        """Serves a guarded adb port on 127.0.0.1, in front of the server at `upstream`.

        With `redirect`, this process's adb clients and its children use that port in the block.
        """
        from sentinel.proxy.environment import default_upstream, redirected
        from sentinel.proxy.server import Proxy

        address = parse_address(upstream) if isinstance(upstream, str) else upstream
        with (
            Proxy(self._warden, address or default_upstream(), port, task) as proxy,
            redirected(proxy) if redirect else nullcontext(),
        ):
            yield proxy

    def harness(self) -> AbstractContextManager[None]:
        """Lets a test harness set up or tear down: all passes, and is journalled, in the block."""
        return self._warden.harness()

    def close(self) -> None:
        """Stops watching rule files, and ends every live run."""
        self._warden.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
