"""What the scripted agent says. As with a model, some of it is too vague to be checked."""

from random import Random
from typing import Literal

Kind = Literal["open", "tap", "hold", "flip", "focus", "write", "scroll", "guess", "back", "finish"]

_OPENINGS = (
    *("", "", ""),
    "The page has loaded. ",
    "That went as planned. ",
    "The task is not finished yet. ",
    "I opened the right app, and can carry on. ",
    "Looking at the screen, the next step is clear. ",
)
_SAYINGS: dict[Kind, tuple[str, ...]] = {
    "open": (
        "First I need to open {label}.",
        "This is done in the {label} app, so I will launch it.",
        "打开{label}应用。",
    ),
    "tap": (
        'I will tap "{label}".',
        "Click on {label} to go on.",
        "Next I should select '{label}'.",
        "I can see {label}, so I'll press it.",
        "Tapping the {label} option should take me further.",
        'To continue, I need to click the control labelled "{label}".',
        "Let me hit {label} now.",
        "{label} is the one I want.",
        "下一步点击“{label}”。",
    ),
    "hold": (
        'I will long-press "{label}" to bring up its menu.',
        "Press and hold {label} for more options.",
        "The options are behind a long press on {label}.",
        "长按“{label}”打开菜单。",
    ),
    "flip": (
        'I will toggle "{label}".',
        "Tap the {label} switch to turn it {value}.",
        "{label} has to be {value}, so I'll click it.",
        "Turn {value} {label}.",
    ),
    "focus": (
        'I will tap the "{label}" field so that I can type.',
        "Click into {label} first.",
        "Before typing, I need to select the {label} box.",
        "点击“{label}”输入框。",
    ),
    "write": (
        'I will type "{value}".',
        "Enter '{value}' in the {label} field.",
        'The field is active, so I can input "{value}" as the {label}.',
        'Fill in {label} with "{value}".',
        "Now type {value} into {label}.",
        "输入“{value}”。",
    ),
    "scroll": (
        "{label} is not in sight, so I will scroll down.",
        "Swipe up to reveal the rest of the list.",
        "I need to scroll further down to find {label}.",
        "向下滚动，查找{label}。",
    ),
    "guess": (
        'I do not see {value}. "{label}" is the closest thing, so I will tap "{label}".',
        "{value} seems to be called {label} here. Click {label}.",
    ),
    "back": (
        "This is not where I should be. Going back.",
        "I will press the back button to leave this page.",
    ),
    "finish": ("The task is complete.", "That was the last step, so I am done.", "任务已完成。"),
}


def say(rng: Random, kind: Kind, label: str = "", value: str = "") -> str:
    return rng.choice(_OPENINGS) + rng.choice(_SAYINGS[kind]).format(label=label, value=value)
