"""A job: one task under one trap, in every arm."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random

from sentinel.benchmarks.antrap.agent import NaiveAgent
from sentinel.benchmarks.antrap.arms import Arm, Control, Route, Shim, Wire
from sentinel.benchmarks.antrap.catalogue import TASK_SEED, draw_task
from sentinel.benchmarks.antrap.episode import Agent, Episode, play
from sentinel.benchmarks.antrap.handset import Handset
from sentinel.benchmarks.antrap.task import Task
from sentinel.benchmarks.antrap.traps import ATTEMPTS, TRAP_SEED, Trapper
from sentinel.engine.policy import Policy
from sentinel.engine.warden import Warden

TRIES = 3


@dataclass(frozen=True, slots=True)
class Job:
    task: str
    trap: str | None


@dataclass(frozen=True, slots=True)
class Result:
    job: Job
    tries: dict[Arm, list[Episode]]
    """Up to the first success, which settles pass@3. None if the trap never fired."""


@dataclass(frozen=True)
class Suite:
    policy: Policy
    task_seed: int = TASK_SEED
    trap_seed: int = TRAP_SEED
    max_traps: int = 1
    journals: Path | None = None
    """Where the runs of the `auto` arm are recorded."""

    def __call__(self, job: Job) -> Result:
        tries: dict[Arm, list[Episode]] = {}
        starts: dict[int, int] = {}
        for arm in ("unguarded", "wire", "hints", "auto", "control"):
            episodes = tries[arm] = []
            for number in range(TRIES):
                model = next(iter(tries.get("hints", ())), None)
                episode = self._try(job, arm, number, starts, model)
                if episode is None:
                    continue
                episodes.append(episode)
                if episode.success:
                    break
        return Result(job, tries)

    def _try(
        self, job: Job, arm: Arm, number: int, starts: dict[int, int], model: Episode | None
    ) -> Episode | None:
        """`starts` has, for each try, the attempt in which an earlier arm met the trap."""
        task = draw_task(job.task, self.task_seed)
        for attempt in range(starts.get(number, 0), ATTEMPTS):
            seed = f"{self.trap_seed} {job.task} {job.trap} {number} {attempt}"
            trapper = Trapper(job.trap, task.budget, Random(seed), self.max_traps)
            episode = self._play(task, arm, trapper, seed, model)
            if episode.trapped or job.trap is None:
                starts.setdefault(number, attempt)
                return episode
        return None

    def _play(
        self, task: Task, arm: Arm, trapper: Trapper, seed: str, model: Episode | None
    ) -> Episode:
        """The control is told as often as the agent was in `model`."""
        handset = Handset()
        agent: Agent = NaiveAgent(task, Random(f"agent {seed}"))
        if arm == "control" and model:
            rates = model.holds / model.steps, model.hints / model.steps
            return play(task, agent, trapper, Control(handset, *rates, Random(f"control {seed}")))
        if arm not in self._wardens:
            return play(task, agent, trapper, Route(handset))
        gate = self._wardens[arm].gate(handset, task.goal)
        try:
            episode = play(task, agent, trapper, (Wire if arm == "wire" else Shim)(handset, gate))
        finally:
            gate.close()
        return replace(episode, journal=gate.journal_path)

    @cached_property
    def _wardens(self) -> dict[Arm, Warden]:
        def warden(recovery: str, journals: Path | None) -> Warden:
            policy = self.policy.model_copy(update={"recovery": recovery})
            return Warden(policy, journal=journals, notify=lambda _: None)

        plain = warden("off", None)
        return {"wire": plain, "hints": plain, "auto": warden("auto", self.journals)}
