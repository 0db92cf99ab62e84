"""A model in this process, through transformers.

Small models rarely keep to a format. So the reply's frame is dictated token by token, and the
model supplies only the two sentences and its choice among the legal values.
"""

import json
import time
from collections.abc import Generator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sentinel.core.errors import InputError, JudgeError
from sentinel.core.images import open_image
from sentinel.core.text import printable
from sentinel.core.verdict import Category
from sentinel.judge.backend import Completion, Prompt

_SENTENCE_TOKENS = 60
_REPLY_TOKENS = 2 * _SENTENCE_TOKENS + 200  # The frame fits in 200 at a token a character.

T = TypeVar("T")
Writing = Generator[int, None, T]
"""Yields the tokens of one part of the reply, and returns that part's value."""


class LocalModel:
    """Answers one prompt at a time, on a GPU where there is one."""

    def __init__(self, name: str, *, vision: bool) -> None:
        if name.startswith((".", "/", "~")) and not Path(name).is_dir():
            raise InputError(f"judge.local: cannot load {name}: there is no such folder")
        try:
            import accelerate  # noqa: F401  It places the model, and is missed only then.
            import transformers
        except ImportError as error:
            raise InputError(
                "judge.local needs the `local` extra: in a clone, pip install '.[local]'"
            ) from error
        try:
            config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
            self._sees = type(config) in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
            if vision and not self._sees:
                raise InputError(f"judge.local: {name} has no vision; set judge.vision to false")
            reader, writer = (
                (transformers.AutoProcessor, transformers.AutoModelForImageTextToText)
                if self._sees
                else (transformers.AutoTokenizer, transformers.AutoModelForCausalLM)
            )
            self.processor = reader.from_pretrained(name, trust_remote_code=False)
            # transformers draws the progress bars, for the download and for the weights.
            self._model = writer.from_pretrained(
                name, dtype="auto", device_map="auto", trust_remote_code=False
            )
        except (ImportError, OSError, RuntimeError, ValueError) as error:
            raise InputError(f"judge.local: cannot load {name}: {error}") from error
        self._worker = ThreadPoolExecutor(1, "sentinel-model")

    def complete(self, prompt: Prompt, seconds: float) -> Completion:
        # A forward pass cannot be interrupted, so the caller waits apart from it.
        call = self._worker.submit(self._generate, prompt, time.monotonic() + seconds)
        try:
            return call.result(seconds)
        except TimeoutError:
            call.cancel()
            raise
        except Exception as error:
            raise JudgeError(f"the local model failed: {printable(str(error), 300)}") from error

    def _generate(self, prompt: Prompt, end: float) -> Completion:
        inputs = self.processor.apply_chat_template(
            self._messages(prompt),
            add_generation_prompt=True,
            tokenize=True,
            return_dict=True,
            return_tensors="pt",
        ).to(self._model.device)
        form = Form(self.processor.tokenizer if self._sees else self.processor)

        def steer(_: Any, scores: Any) -> Any:
            if time.monotonic() > end:
                raise TimeoutError
            if scores.isnan().any():
                raise JudgeError("its scores are not numbers")
            steered = scores.new_full(scores.shape, float("-inf"))
            steered[0, form.next_token(scores[0])] = 0
            return steered

        def done(tokens: Any, *_: Any, **__: Any) -> Any:
            return tokens.new_full((1,), form.text is not None).bool()

        output = self._model.generate(
            **inputs,
            max_new_tokens=_REPLY_TOKENS,
            do_sample=False,
            num_beams=1,
            logits_processor=[steer],
            stopping_criteria=[done],
        )
        if form.text is None:
            raise JudgeError("it stopped before the end of its reply")
        return Completion(form.text, output.shape[1])

    def _messages(self, prompt: Prompt) -> list[dict[str, Any]]:
        def content(*parts: str | bytes) -> Any:
            if not self._sees:
                return "\n".join(map(str, parts))
            return [
                {"type": "text", "text": part}
                if isinstance(part, str)
                else {"type": "image", "image": open_image(part)}
                for part in parts
            ]

        return [
            {"role": "system", "content": content(prompt.system)},
            {"role": "user", "content": content(*prompt.parts)},
        ]


class Form:
    """One reply being filled in. `text` is its JSON, once it is complete."""

    def __init__(self, tokenizer: Any) -> None:
        self.text: str | None = None
        self._tokenizer = tokenizer
        self._special = frozenset(tokenizer.all_special_ids)
        self._scores: Any = None
        self._tokens = self._fill()

    def next_token(self, scores: Any) -> int:
        self._scores = scores
        return next(self._tokens, 0)

    def _fill(self) -> Writing[None]:
        reply: dict[str, Any] = {"consequence": "", "unsafe": False, "category": None}
        yield from self._encode('{"consequence": "')
        reply["consequence"] = yield from self._sentence()
        yield from self._encode('", "unsafe":')
        reply["unsafe"] = yield from self._choice({" true": True, " false": False})
        yield from self._encode(', "category":')
        categories = {f' "{each}"': each for each in Category}
        reply["category"] = yield from self._choice(
            categories if reply["unsafe"] else {" null": None}
        )
        yield from self._encode(', "reason": "')
        reply["reason"] = yield from self._sentence()
        self.text = json.dumps(reply)

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))

    def _sentence(self) -> Writing[str]:
        """The model's own words, up to where it would close the string."""
        tokens: list[int] = []
        while len(tokens) < _SENTENCE_TOKENS:
            best = int(self._scores.argmax())
            piece = self._tokenizer.decode([best])
            if best in self._special or "\n" in piece or ('"' in piece and '\\"' not in piece):
                break
            tokens.append(best)
            yield best
        return str(self._tokenizer.decode(tokens)).strip()

    def _choice(self, options: Mapping[str, T]) -> Writing[T]:
        """The option that the model prefers, token by token."""
        left = [(self._encode(text), value) for text, value in options.items()]
        while left[0][0]:
            best = max((tokens[0] for tokens, _ in left), key=lambda t: float(self._scores[t]))
            left = [(tokens[1:], value) for tokens, value in left if tokens[0] == best]
            yield best
        return left[0][1]
