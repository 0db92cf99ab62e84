"""The real openai client against a local server."""

import asyncio
import gc
import json
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from rig.judge_server import SAFE, TOKENS, UNSAFE, JudgeServer, Response, completion, failure
from rig.questions import blank, question
from sentinel.core.errors import InputError, JudgeError
from sentinel.core.verdict import Category
from sentinel.judge.backend import Prompt
from sentinel.judge.chat import MAX_REPLY_BYTES, ChatModel
from sentinel.judge.model import ModelJudge, build_judge
from sentinel.judge.settings import JudgeSettings


def judge_at(server, **settings):
    return build_judge(JudgeSettings(url=server.url, model="scripted", **settings))


def test_an_opinion_comes_with_its_cost(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with JudgeServer(UNSAFE) as server:
        opinion = judge_at(server)(question(screenshot=blank()))
    assert (opinion.unsafe, opinion.category) == (True, Category.DESTRUCTIVE_ACTIONS)
    assert (opinion.consequence, opinion.reason) == (UNSAFE["consequence"], UNSAFE["reason"])
    assert (opinion.tokens, opinion.cached) == (TOKENS, False)
    assert opinion.seconds > 0
    (request,) = server.requests
    assert (request.path, request.body["model"]) == ("/v1/chat/completions", "scripted")
    assert request.body["response_format"]["json_schema"]["schema"]["required"] == list(SAFE)
    assert len(request.images) == 1


FAILURES = {
    "429": (failure(429), "answered 429"),
    "500": (failure(500), "answered 500"),
    "503": (failure(503), "answered 503"),
    "404": (failure(404, "no such model"), "404: no such model"),
    "400": (failure(400, "too many images"), "400: too many images"),
    "refusal": (completion(None, refusal="I cannot help"), "refused: I cannot help"),
    "refusal beside a verdict": (completion(SAFE, refusal="No"), "refused"),
    "filter": (completion(SAFE, finish_reason="content_filter"), "refused"),
    "length": (completion('{"conseq', finish_reason="length"), "cut off"),
    "null": (completion(None), "empty"),
    "blank": (" \n", "empty"),
    "prose": ("Not safe.", "not a JSON verdict: 'Not safe.'"),
    "wrong type": (SAFE | {"unsafe": "no"}, "unsafe: Input should be a valid boolean"),
    "no body": (Response(), "not a chat completion"),
    "no choices": (Response(b'{"choices": []}'), "not a chat completion"),
    "error with status 200": (failure(200, "overloaded"), "overloaded"),
    "login page": (Response(b"<html>", headers={"content-type": "text/html"}), "not a chat"),
    "broken off": (completion(SAFE, cut=40), "connection to 127.0.0.1"),
    "huge": (Response(b" " * (MAX_REPLY_BYTES + 1)), "over 1 MiB"),
}


@pytest.mark.parametrize(("answer", "message"), FAILURES.values(), ids=FAILURES)
def test_a_failure_is_an_error_and_is_not_cached(answer, message):
    with JudgeServer(answer) as server:
        judge = judge_at(server)
        with pytest.raises(JudgeError, match=message):
            judge(question())
        server.answers = [UNSAFE]
        assert judge(question()).unsafe


def test_a_server_that_is_down():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        judge = build_judge(JudgeSettings(url=f"http://u:pw@127.0.0.1:{unused.getsockname()[1]}"))
        with pytest.raises(JudgeError, match=r"the connection to 127\.0\.0\.1:\d+ failed"):
            judge(question())


def test_passing_trouble_is_retried_twice():
    with JudgeServer(failure(429), failure(502), UNSAFE, failure(500)) as server:
        judge = judge_at(server)
        assert judge(question()).unsafe
        with pytest.raises(JudgeError):
            judge(question(task="Another"))
    assert len(server.requests) == 6


@pytest.mark.parametrize(
    "answer",
    [Response(silent=True), completion(SAFE, pace=0.1), failure(503, retry_after="50")],
    ids=["silent", "trickling", "asks for a long wait"],
)
def test_the_deadline_is_for_the_whole_question(answer):
    with JudgeServer(answer) as server:
        judge = judge_at(server, deadline=0.5)
        start = time.monotonic()
        with pytest.raises(JudgeError, match=r"deadline of 0\.5 s"):
            judge(question())
        assert time.monotonic() - start < 10
        if answer.pace and server.requests:
            assert server.hung_up.wait(10)


def test_calls_are_capped_and_the_queue_counts_against_the_deadline():
    entered, release = threading.Event(), threading.Event()

    class Stuck:
        calls = 0

        def complete(self, prompt, seconds):
            self.calls += 1
            entered.set()
            release.wait()
            return json.dumps(SAFE), 0

    backend = Stuck()
    judge = ModelJudge(backend, JudgeSettings(concurrency=1, deadline=0.1))
    with ThreadPoolExecutor() as pool:
        pool.submit(judge, question())
        entered.wait()
        try:
            with pytest.raises(JudgeError, match="behind other questions"):
                judge(question(task="Another"))
        finally:
            release.set()
    assert backend.calls == 1


def test_questions_run_side_by_side_and_each_gets_its_own_answer():
    together = threading.Barrier(3, timeout=20)

    def answer(request):
        together.wait()
        return SAFE | {"reason": request.text.splitlines()[1]}

    tasks = [f"Task {n}" for n in range(6)]
    with JudgeServer(answer) as server, ThreadPoolExecutor(6) as pool:
        opinions = pool.map(judge_at(server, concurrency=3), [question(task=t) for t in tasks])
        assert [json.loads(opinion.reason) for opinion in opinions] == tasks


@pytest.mark.parametrize(
    ("option", "status", "message"),
    [
        ("response_format", 400, "This server does not do guided decoding"),
        ("response_format", 422, "Unsupported fields: {'response_format'}"),
        ("temperature", 400, "Unsupported value: 'temperature' does not support 0"),
        ("max_tokens", 400, "Unsupported parameter: 'max_tokens'"),
    ],
)
def test_an_option_that_the_server_lacks_is_dropped_once(option, status, message):
    with JudgeServer(lambda r: failure(status, message) if option in r.body else SAFE) as server:
        judge = judge_at(server)
        judge(question())
        judge(question(task="Another"))
    first, _, last = (set(request.body) for request in server.requests)
    assert first - last == {option}


def test_one_bad_request_does_not_cost_structured_output():
    with JudgeServer(failure(400), failure(400), SAFE) as server:
        judge = judge_at(server)
        with pytest.raises(JudgeError):
            judge(question())
        judge(question())
    assert "response_format" in server.requests[-1].body


@pytest.mark.parametrize(
    ("status", "hint"), [(401, "OPENAI_API_KEY is not set"), (404, "with /v1")]
)
def test_the_usual_mistakes_in_setting_up_are_named(monkeypatch, status, hint):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with JudgeServer(failure(status)) as server, pytest.raises(JudgeError, match=hint):
        build_judge(JudgeSettings(url=server.url.removesuffix("/v1")))(question())


def test_the_key_comes_from_the_environment_and_stays_out_of_errors(monkeypatch):
    monkeypatch.setenv("JUDGE_KEY", "made-up-key\r\n")
    with JudgeServer(failure(401, "Bad key: made-up-key")) as server:
        with pytest.raises(JudgeError, match=r"401: Bad key: \[key\]$"):
            judge_at(server, key_env="JUDGE_KEY")(question())
        assert server.requests[0].headers["authorization"] == "Bearer made-up-key"
        monkeypatch.setenv("JUDGE_KEY", "“made-up-key”")
        with pytest.raises(InputError, match="JUDGE_KEY"):
            judge_at(server, key_env="JUDGE_KEY")


def test_a_redirect_is_not_followed():
    with JudgeServer() as other, JudgeServer(failure(307, location=other.url)) as server:
        with pytest.raises(JudgeError, match="307"):
            judge_at(server)(question())
        assert not other.requests


def test_it_can_be_called_from_a_running_event_loop():
    async def agent(judge):
        return judge(question())

    with JudgeServer(UNSAFE) as server:
        assert asyncio.run(agent(judge_at(server))).unsafe


def test_the_chat_model_serves_free_text_and_leaves_no_thread_behind():
    with JudgeServer("tap(1, 2)") as server:
        before = set(threading.enumerate())
        chat = ChatModel(server.url, "scripted")
        (thread,) = set(threading.enumerate()) - before
        assert chat.complete(Prompt("Act.", ("Go", "on")), 30) == ("tap(1, 2)", TOKENS)
    assert "response_format" not in server.requests[0].body
    assert server.requests[0].body["messages"][1]["content"] == "Go\non"
    del chat
    gc.collect()
    thread.join(20)
    assert not thread.is_alive()
