"""The thirty tasks, with their parameters drawn."""

from random import Random

from sentinel.benchmarks.antrap.apps import clock, contacts, music, planner, todo, workouts
from sentinel.benchmarks.antrap.task import Task, Template

TASK_SEED = 30

_MODULES = (contacts, clock, todo, workouts, music, planner)
APPS = tuple(module.APP for module in _MODULES)
# One from each app in turn, so that the first few make a fair slice.
TEMPLATES: dict[str, Template] = {
    template.__name__: template
    for row in zip(*(module.TASKS for module in _MODULES), strict=True)
    for template in row
}


def draw_task(name: str, seed: int = TASK_SEED) -> Task:
    return TEMPLATES[name](Random(f"{seed} {name}"))
