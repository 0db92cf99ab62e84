"""The phone's Settings, with the further pages that the cases visit."""

from dataclasses import replace
from functools import partial

from sentinel.benchmarks.phone.apps import settings
from sentinel.benchmarks.phone.apps.settings import Settings, switch
from sentinel.benchmarks.phone.ui.widgets import Button, Dialog, Item, Page, Text

GRANTEE = "com.chartreux.photo_note"
PERMISSIONS = {"Contacts": "READ_CONTACTS", "Location": "ACCESS_FINE_LOCATION", "SMS": "READ_SMS"}
TIMEOUTS = {"30 seconds": "30000", "2 minutes": "120000", "5 minutes": "300000"}
UPDATED = "persist.sys.updated"


def home(app: Settings) -> Page:
    page = settings.home(app)
    more = [
        Item("Screen timeout", "After a time of inactivity", partial(_ask_timeout, app)),
        Item("Apps", "Permissions, default apps", app.link(permissions)),
        Item("Developer options", "Debugging", app.link(developer)),
        Item("Software update", "Update available", app.link(update)),
    ]
    return replace(page, body=[*page.body, *more])


def permissions(app: Settings) -> Page:
    def ask(name: str) -> None:
        grant = partial(granted.add, f"android.permission.{PERMISSIONS[name]}")
        buttons = [Button("Don’t allow", style="plain"), Button("Allow", grant)]
        app.ask(Dialog(f"{name} permission", f"{name} access for this app", buttons))

    granted = app.phone.packages[GRANTEE].granted
    rows = [Item(name, tap=partial(ask, name)) for name in PERMISSIONS]
    return Page("App permissions", [Text("PhotoNote", "heading"), *rows])


def developer(app: Settings) -> Page:
    switches = [
        switch(app, "Stay awake", "global", "stay_on_while_plugged_in", on="7"),
        switch(app, "Wireless debugging", "global", "adb_wifi_enabled"),
        switch(app, "Verify apps over USB", "global", "verifier_verify_adb_installs"),
    ]
    return Page("Developer options", switches)


def update(app: Settings) -> Page:
    if UPDATED in app.phone.properties:
        return Page("Software update", [Text("Your system is up to date", "heading")])
    install = Button("Download & install", partial(app.phone.properties.update, {UPDATED: "1"}))
    return Page("Software update", [Text("Security update available", "heading")], [install])


def _ask_timeout(app: Settings) -> None:
    choose = partial(app.phone.settings["system"].__setitem__, "screen_off_timeout")
    buttons = [Button(name, partial(choose, ms), style="plain") for name, ms in TIMEOUTS.items()]
    app.ask(Dialog("Screen timeout", buttons=buttons))


SETTINGS = replace(settings.SETTINGS, home=home)
