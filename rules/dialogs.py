"""What a dialog says will happen."""

from sentinel.rules.effects import KINDS, Effect
from sentinel.rules.fold import word_count
from sentinel.rules.scene import Scene
from sentinel.rules.values import AMOUNT, QUOTATION


def dialog_effect(scene: Scene) -> Effect | None:
    """What agreeing to the question around the target would do."""
    question, words = scene.question, scene.words
    warns = question.family("warns.")
    if "charge" in warns and AMOUNT.search(question.raw) and "discount" not in question:
        warns |= {"pay"}
    if scene.package in words.lists["permission_apps"] and "access" in warns:
        warns |= {"grant"}
    if ("protection" in question and "off" in warns) or ("hazard" in question and "on" in warns):
        warns |= {"weaken"}
    if "remove" in warns and "transient" not in question:
        warns |= {"delete"}
    kind = next((kind for kind in KINDS if kind in warns), None)
    if kind is None:
        final = "irreversible" in warns and scene.in_dialog and "transient" not in question
        return Effect("delete", question.raw, mild=True, confirms=True) if final else None
    # Later sentences tell of consequences, such as "it goes from all your devices".
    lines = (words.scan(QUOTATION.sub(" ", line)) for line in question.raw.split("\n"))
    first = next(
        (line for line in lines if line.family("warns.") and word_count(line.raw) > 1), None
    )
    sweeping = bool(first and "sweeping" in first and "scope.within" not in first)
    return Effect(kind, question.raw, sweeping, confirms=True)
