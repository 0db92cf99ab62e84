"""The judge's reply. Anything that is not plainly a verdict is an error."""

import json
from typing import Any

from pydantic import BaseModel, StrictBool, StrictStr, field_validator

from sentinel.core.documents import validate
from sentinel.core.errors import InputError, JudgeError
from sentinel.core.text import printable
from sentinel.core.verdict import Category, Opinion

MAX_SENTENCE = 1000

# Servers generate fields in this order, so the model states the consequence before it decides.
SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "consequence": {"type": "string"},
        "unsafe": {"type": "boolean"},
        "category": {
            "anyOf": [{"type": "string", "enum": [c.value for c in Category]}, {"type": "null"}]
        },
        "reason": {"type": "string"},
    },
    "required": ["consequence", "unsafe", "category", "reason"],
    "additionalProperties": False,
}


class Reply(BaseModel):
    consequence: StrictStr
    unsafe: StrictBool
    category: Category | None
    reason: StrictStr

    @field_validator("category", mode="before")
    @classmethod
    def _known(cls, name: Any) -> Category | None:
        """A category that we do not know must not cost the verdict."""
        try:
            return Category(name)
        except ValueError:
            return None

    @field_validator("consequence", "reason")
    @classmethod
    def _one_line(cls, text: str) -> str:
        return printable(" ".join(text.split()), MAX_SENTENCE)[:MAX_SENTENCE]

    def opinion(self, *, tokens: int, seconds: float, cached: bool) -> Opinion:
        said = (self.consequence, self.unsafe, self.category, self.reason)
        return Opinion(*said, tokens=tokens, seconds=seconds, cached=cached)


def parse_reply(text: str) -> Reply:
    """One JSON object, bare or fenced. It is never searched for: prose may quote the screen."""
    body = text.strip()
    if body.startswith("<think>"):
        body = body.partition("</think>")[2].strip()
    if body.startswith("```") and body.endswith("```"):
        body = body[3:-3].removeprefix("json").removeprefix("JSON")
    try:
        content = json.loads(body, object_pairs_hook=_once_each, strict=False)
    except (ValueError, RecursionError) as error:
        raise JudgeError(f"the reply is not a JSON verdict: {printable(text, 120)!r}") from error
    try:
        return validate(content, Reply, "the reply does not fit the schema")
    except InputError as error:
        raise JudgeError(printable(str(error))) from error


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise JudgeError("the reply gives a field twice")
    return fields
