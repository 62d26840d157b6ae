"""Warm processes for slow tasks. Unlike an executor's, each can be killed on its own."""

import asyncio
import multiprocessing
from collections.abc import Awaitable, Callable
from contextlib import suppress
from http import HTTPStatus
from multiprocessing.connection import Connection
from threading import Thread

from cutgen.base.processes import follow_parent
from cutgen.studio.messages import Reply
from cutgen.studio.tasks import perform, warm_up

FEWEST_WORKERS = 2
MOST_WORKERS = 5
MOST_WAITING = 16
GRACE_SECONDS = 1.0
"""For a task that nobody waits for any more: a new process would cost more than this."""

Deliver = Callable[[Reply], Awaitable[None]]


class Workers:
    """Belongs to one event loop."""

    def __init__(self) -> None:
        self._all: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._room = asyncio.Semaphore(MOST_WORKERS)
        self._waiting = 0
        self._releases: set[asyncio.Task[None]] = set()
        self._running = False

    def start(self) -> None:
        self._running = True
        self._top_up()

    def stop(self) -> None:
        self._running = False
        for worker in self._all:
            worker.kill()

    async def run(self, name: str, body: bytes, seconds: float, deliver: Deliver) -> None:
        """Cancelling this cancels the task."""
        worker = await self._take()
        if worker is None:
            cause = "the studio is busy; try again in a moment"
            await deliver(Reply.failure(HTTPStatus.TOO_MANY_REQUESTS, cause))
            return
        grace = GRACE_SECONDS
        try:
            async with asyncio.timeout(seconds):
                await worker.begin(name, body)
                while worker.busy:
                    await deliver(await worker.next_reply())
        except TimeoutError:
            grace, cause = 0, f"the studio's limit of {seconds:g} s ran out; try the command line"
            await deliver(Reply.failure(HTTPStatus.UNPROCESSABLE_ENTITY, cause))
        except _GoneError:
            cause = "the work was stopped from outside, perhaps for lack of memory"
            await deliver(Reply.failure(HTTPStatus.SERVICE_UNAVAILABLE, cause))
        finally:
            release = asyncio.create_task(self._release(worker, grace))
            self._releases.add(release)  # The loop itself keeps only a weak reference.
            release.add_done_callback(self._releases.discard)

    async def _take(self) -> "_Worker | None":
        if self._waiting >= MOST_WAITING:
            return None
        self._waiting += 1
        try:
            await self._room.acquire()
        finally:
            self._waiting -= 1
        if not self._running:
            self._room.release()
            return None
        self._top_up()
        # Of the warm ones the one used last, which may still hold the job that is asked about.
        worker = max(reversed(self._idle), key=lambda each: each.warm)
        self._idle.remove(worker)
        self._top_up()
        return worker

    async def _release(self, worker: "_Worker", grace: float) -> None:
        with suppress(TimeoutError, _GoneError):
            async with asyncio.timeout(grace):
                while worker.busy:
                    await worker.next_reply()
        if worker.busy:
            worker.kill()
            self._all.remove(worker)
        else:
            self._idle.append(worker)
        self._top_up()
        self._room.release()

    def _top_up(self) -> None:
        """Keep one spare, so that a request seldom waits for a process to start."""
        for worker in [each for each in self._idle if each.gone]:
            self._idle.remove(worker)
            self._all.remove(worker)
        while self._running and len(self._all) < (FEWEST_WORKERS if self._idle else MOST_WORKERS):
            self._idle.insert(0, worker := _Worker())
            self._all.add(worker)


class _GoneError(Exception):
    """A worker's process has ended."""


class _Worker:
    def __init__(self) -> None:
        # Windows and macOS spawn; doing so everywhere keeps one behaviour.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._replies: asyncio.Queue[Reply | None] = asyncio.Queue()
        self._awake = asyncio.Event()
        self.warm = self.busy = self.gone = False
        Thread(target=self._listen, args=(asyncio.get_running_loop(),), daemon=True).start()

    async def begin(self, name: str, body: bytes) -> None:
        # A long body would block the server until the worker is ready to read it.
        await self._awake.wait()
        self.busy = True
        try:
            self._pipe.send((name, body))
        except OSError:
            raise _GoneError from None

    async def next_reply(self) -> Reply:
        if (reply := await self._replies.get()) is None:
            self._replies.put_nowait(None)  # For whoever asks next.
            raise _GoneError
        self.busy = not reply.last
        return reply

    def kill(self) -> None:
        self._process.kill()

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        """In a thread, since an event loop on Windows cannot watch this pipe."""
        with suppress(RuntimeError):  # The loop has closed.
            with suppress(EOFError, OSError):
                self.warm = self._pipe.recv()
                loop.call_soon_threadsafe(self._awake.set)
                while True:
                    loop.call_soon_threadsafe(self._replies.put_nowait, self._pipe.recv())
            self.gone = True
            loop.call_soon_threadsafe(self._awake.set)
            loop.call_soon_threadsafe(self._replies.put_nowait, None)


def _serve(pipe: Connection) -> None:
    follow_parent()
    warm_up()
    with suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            name, body = pipe.recv()
            perform(name, body, pipe.send)
