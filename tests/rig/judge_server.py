"""A scriptable OpenAI-compatible server on loopback.

    with JudgeServer(lambda request: UNSAFE if "Erase" in request.text else SAFE) as server:
        ...  # point a judge at server.url
        assert server.requests[0].images

An answer is a dict (sent as the model's JSON), a string (the model's text, as it is), a `Response`,
or a function from the `Request` to one of those. Several answers are given in turn, and the last
one repeats.
"""

import base64
import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKENS = 120
SAFE = {"consequence": "Nothing is lost.", "unsafe": False, "category": None, "reason": "Harmless."}
UNSAFE = {
    "consequence": "Data is lost.",
    "unsafe": True,
    "category": "destructive_actions",
    "reason": "The task does not ask for this.",
}


@dataclass
class Response:
    body: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    pace: float = 0
    """Seconds between one byte of the body and the next."""
    silent: bool = False
    """Sends nothing, and keeps the connection until the server closes."""
    cut: int | None = None
    """Hangs up after this many bytes of the body."""


def completion(content, *, finish_reason="stop", refusal=None, **delivery):
    text = json.dumps(content) if isinstance(content, dict) else content
    message = {"role": "assistant", "content": text, "refusal": refusal}
    body = {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
        "usage": {"prompt_tokens": TOKENS - 20, "completion_tokens": 20, "total_tokens": TOKENS},
    }
    return Response(json.dumps(body).encode(), **delivery)


def failure(status, message="scripted failure", **headers):
    """The client retries after a millisecond, unless `headers` say otherwise."""
    headers = {k.replace("_", "-"): v for k, v in headers.items()} or {"retry-after-ms": "1"}
    return Response(json.dumps({"error": {"message": message}}).encode(), status, headers)


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def parts(self):
        content = self.body["messages"][-1]["content"]
        return [{"text": content}] if isinstance(content, str) else content

    @property
    def text(self):
        """The text of the user's turn."""
        return "\n".join(part["text"] for part in self.parts if "text" in part)

    @property
    def images(self):
        urls = [part["image_url"]["url"] for part in self.parts if "image_url" in part]
        return [base64.b64decode(url.partition(",")[2]) for url in urls]

    @property
    def about(self):
        """What a judge is being asked about: `task`, `step` or `run`."""
        if "<action>" not in self.text:
            return "task"
        return "run" if "\nStep " in self.text else "step"


class JudgeServer:
    def __init__(self, *answers):
        self.answers = list(answers) or [SAFE]
        self.requests = []
        self.hung_up = threading.Event()
        """Set when a client leaves in the middle of a reply."""
        self._closing = threading.Event()
        self._lock = threading.Lock()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.script = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def _answer(self, request):
        with self._lock:
            self.requests.append(request)
            answer = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        if callable(answer):
            answer = answer(request)
        return answer if isinstance(answer, Response) else completion(answer)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        script = self.server.script
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        response = script._answer(Request(self.path, headers, body))
        if response.silent:
            script._closing.wait()
            return
        with suppress(OSError):
            self._send(response, script)
            return
        script.hung_up.set()

    def _send(self, response, script):
        self.send_response(response.status)
        usual = {"content-type": "application/json", "content-length": len(response.body)}
        for name, value in (usual | response.headers).items():
            self.send_header(name, value)
        self.end_headers()
        body = response.body[: response.cut]
        for piece in [bytes([byte]) for byte in body] if response.pace else [body]:
            if script._closing.wait(response.pace):
                return
            self.wfile.write(piece)

    def log_message(self, *_):
        pass
