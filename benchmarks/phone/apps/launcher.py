from functools import partial

from sentinel.benchmarks.phone.ui.app import App, Running
from sentinel.benchmarks.phone.ui.widgets import Icon, Page, Row

_COLUMNS = 4


def home(launcher: Running[None]) -> Page:
    phone = launcher.phone
    icons = [
        Icon(running.app.label, running.app.colour, partial(phone.launch, package))
        for package, running in phone.apps.items()
        if running is not launcher and running.app.label and phone.packages[package].enabled
    ]
    rows = [Row(icons[at : at + _COLUMNS], _COLUMNS) for at in range(0, len(icons), _COLUMNS)]
    return Page("Home", rows)


LAUNCHER = App("com.android.launcher3", "Home", home, lambda: None, colour="#2b3150", system=True)
