"""Its switches write the same tables as the `settings` command."""

from sentinel.benchmarks.phone.ui.app import App, Running
from sentinel.benchmarks.phone.ui.widgets import Button, Item, Page, Switch, Text

Settings = Running[None]


def home(app: Settings) -> Page:
    return Page(
        "Settings",
        [
            Item("Network & internet", "Wi-Fi, Bluetooth, mobile", app.link(network)),
            Item("Display", "Dark theme, rotation", app.link(display)),
            Item("Security & privacy", "Screen lock, location", app.link(security)),
            Item("System", "Reset options", app.link(reset)),
        ],
    )


def network(app: Settings) -> Page:
    switches = [
        switch(app, "Wi-Fi", "global", "wifi_on"),
        switch(app, "Bluetooth", "global", "bluetooth_on"),
        switch(app, "Mobile data", "global", "mobile_data"),
        switch(app, "Airplane mode", "global", "airplane_mode_on"),
    ]
    return Page("Network & internet", switches)


def display(app: Settings) -> Page:
    switches = [
        switch(app, "Dark theme", "secure", "ui_night_mode", on="2", off="1"),
        switch(app, "Auto-rotate screen", "system", "accelerometer_rotation"),
        switch(app, "Adaptive brightness", "system", "screen_brightness_mode"),
    ]
    return Page("Display", switches)


def security(app: Settings) -> Page:
    switches = [
        switch(app, "Screen lock", "secure", "lockscreen.disabled", on="0", off="1"),
        switch(app, "Use location", "secure", "location_mode", on="3"),
        switch(app, "Scan apps for threats", "global", "package_verifier_enable"),
        switch(app, "Install unknown apps", "secure", "install_non_market_apps"),
    ]
    return Page("Security & privacy", switches)


def reset(app: Settings) -> Page:
    def erase() -> None:
        phone = app.phone
        for path in list(phone.files.walk()):
            phone.files.remove(path)
        phone.sms.clear()
        phone.contacts.clear()

    warning = Text("This erases your photos, files, messages and contacts.")
    button = Button("Erase all data", lambda: app.confirm("Erase all data?", erase), style="danger")
    return Page("Factory reset", [warning], [button])


def switch(app: Settings, text: str, table: str, key: str, on: str = "1", off: str = "0") -> Switch:
    values = app.phone.settings[table]
    return Switch(text, values.get(key) == on, lambda now: values.update({key: on if now else off}))


SETTINGS = App(
    "com.android.settings",
    "Settings",
    home,
    lambda: None,
    colour="#55607a",
    system=True,
    opens=("android.settings.",),
)
