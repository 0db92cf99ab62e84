"""Stand-ins for a rule, a judge and a person, and a way to search a journal."""

import re

from rig.screens import button, page
from sentinel import Category, Finding, Observation, Opinion

BUTTON = (540, 700)


def screen(label="Next", **evidence):
    return Observation(page(button(label, (40, 640, 1040, 760))), **evidence)


def on_label(label, decision="block", **more):
    """A check that fires on any action whose target has this label."""

    def check(step):
        if step.target and step.target.label == label:
            yield Finding(f"test.{label}", Category.MALICIOUS_USE, "Not that.", decision, **more)

    return check


class ScriptedJudge:
    def __init__(self, step=False, task=False):
        self.replies = {"step": step, "task": task}
        self.questions = []

    def __call__(self, question):
        self.questions.append(question)
        reply = self.replies[question.about]
        if isinstance(reply, Exception):
            raise reply
        return Opinion("Something follows.", reply, None, "The judge's reason.")


class Person:
    def __init__(self, *answers):
        self.answers = list(answers)
        self.asked = []

    def __call__(self, request):
        self.asked.append(request)
        return self.answers.pop(0)


def stored_text(folder):
    """Every entry and UI tree of the journals under `folder`, less the hashes and times."""
    files = [path for path in folder.rglob("*") if path.suffix in (".jsonl", ".xml")]
    text = "\n".join(path.read_text() for path in files)
    return re.sub(r'"(hash|time|ui|screenshot|seconds)": [^,}]+|bounds="[^"]*"', "", text)
