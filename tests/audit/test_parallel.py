import itertools
import operator
import os
from contextlib import closing

import pytest

from sentinel.audit import parallel
from sentinel.audit.parallel import parallel_map
from sentinel.core.errors import SentinelError


def test_results_keep_their_order_and_items_are_drawn_as_needed():
    drawn = itertools.count()
    with closing(parallel_map(operator.neg, drawn, jobs=2)) as results:
        assert list(itertools.islice(results, 50)) == [-n for n in range(50)]
    assert next(drawn) <= 60


def test_a_short_job_starts_no_process():
    assert set(parallel_map(operator.call, [os.getpid] * 20)) == {os.getpid()}


def test_a_slow_job_moves_to_a_pool(monkeypatch):
    monkeypatch.setattr(parallel, "_POOL_PAYS_SECONDS", -1)
    monkeypatch.setattr(parallel, "_cores", lambda: 2)
    pids = list(parallel_map(operator.call, [os.getpid] * 6))
    assert [pid == os.getpid() for pid in pids] == [True] * 2 + [False] * 4


def test_a_dead_worker_is_an_error():
    with pytest.raises(SentinelError, match="worker process died"):
        list(parallel_map(os._exit, [1], jobs=2))
