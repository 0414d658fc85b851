"""Share work among processes, and notice when one of them dies.

`multiprocessing.Pool` waits for ever for a worker that was killed, and an executor cannot stop
workers that are busy. With a pipe to each worker, a death is simply the end of its pipe.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from sapper.errors import SapperError
from sapper.words import say

Task = TypeVar("Task")
Result = TypeVar("Result")


class WorkerDied(SapperError):
    """A worker was killed, or crashed. The results before it are still good."""


def cores() -> int:
    """Count the cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Yield `work(task)` for each task. Closing the generator stops the workers."""
    # Forking is quick and takes any function, but it is safe only on Linux with a single thread.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    if jobs <= 1 or not (can_fork or _can_be_sent(work)):
        yield from map(work, tasks)
        return
    context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
    pipes: list[Connection] = []
    workers = []
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            pipes.append(ours)
            inherited = pipes if can_fork else []
            worker = context.Process(target=_serve, args=(work, theirs, inherited), daemon=True)
            worker.start()
            workers.append(worker)
            theirs.close()
        yield from _gather(pipes, tasks)
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _can_be_sent(work: Callable[..., object]) -> bool:
    """A new interpreter can import neither a lambda nor what was typed into a notebook."""
    with suppress(pickle.PicklingError, AttributeError, TypeError):
        in_main = b"__main__" in pickle.dumps(work)
        return not in_main or hasattr(sys.modules["__main__"], "__file__")
    return False


def _gather(pipes: list[Connection], tasks: Iterable[object]) -> Generator[Any, None, None]:
    """Send each task to an idle worker, and yield the results in the order of the tasks."""
    waiting = enumerate(tasks)
    idle: list[Any] = list(pipes)
    busy: dict[Any, int] = {}  # the number of the task that each pipe's worker has
    done: dict[int, Any] = {}
    turn = 0
    try:
        while True:
            for number, task in islice(waiting, len(idle)):
                pipe = idle.pop()
                busy[pipe] = number
                pipe.send(task)
            while turn in done:
                result = done.pop(turn)
                if isinstance(result, Exception):
                    raise result from None
                yield result
                turn += 1
            if not busy:
                return
            ready: list[Any] = wait(list(busy))
            for pipe in ready:
                number = busy.pop(pipe)
                done[number] = pipe.recv()
                idle.append(pipe)
    except (EOFError, ConnectionError):
        raise WorkerDied(say("a worker process died, so the work stopped early")) from None


def _serve(work: Callable[[Any], object], pipe: Connection, inherited: list[Connection]) -> None:
    """Run in a worker: answer each task from the pipe until the pipe ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which ends us
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    for parents_end in inherited:  # or the parent's death would never end this pipe
        parents_end.close()
    with suppress(EOFError, ConnectionError):
        while True:
            task = pipe.recv()
            try:
                result = work(task)
            except Exception as error:  # the parent raises it, in its turn
                result = error
            pipe.send(result)
