"""Stand-ins for what the rules are handed: time, a stage, a store, sound and notices."""

import asyncio
import contextvars
import heapq
from itertools import count

from simon_core.records.storage import StorageError
from simon_web.frame import words


class FakeClock(asyncio.AbstractEventLoop):
    """An event loop whose time moves only when told to, for use in a `with` block.

    Real tasks run on it, so cancelling is the real thing. Unlike `asyncio.run`, it also works
    inside Pyodide.
    """

    def __init__(self):
        self.now = 0
        self._agenda = []
        self._order = count()
        self._tasks = []

    def __enter__(self):
        self._outer_loop = asyncio._get_running_loop()
        asyncio._set_running_loop(self)
        return self

    def __exit__(self, *_):
        try:
            for task in self._tasks:
                task.cancel()
            self.advance(0)
        finally:
            asyncio._set_running_loop(self._outer_loop)

    @property
    def running_tasks(self):
        return sum(not task.done() for task in self._tasks)

    def advance(self, milliseconds):
        """Run all that falls due in this time. What a callback raises is raised here."""
        until = self.now + milliseconds
        while self._agenda and self._agenda[0][0] <= until:
            self.step()
        self.now = until

    def step(self):
        """Run the next thing that is due, whenever that is."""
        self.now, _, callback = heapq.heappop(self._agenda)
        callback()

    async def wait(self, milliseconds):
        alarm = self.create_future()
        self._schedule(milliseconds, lambda: alarm.done() or alarm.set_result(None))
        await alarm

    def _schedule(self, delay, callback):
        heapq.heappush(self._agenda, (self.now + delay, next(self._order), callback))

    # What asyncio's tasks need of a loop.

    def call_soon(self, callback, *args, context=None):
        self._schedule(0, lambda: (context or contextvars.copy_context()).run(callback, *args))

    def create_future(self):
        return asyncio.Future(loop=self)

    def create_task(self, coro, **_):
        self._tasks.append(asyncio.Task(coro, loop=self))
        return self._tasks[-1]

    def get_debug(self):
        return False


class FakeStage:
    """Notes what Simon asks for. `log` holds (time, effect, *arguments)."""

    def __init__(self, clock):
        self._clock = clock
        self.log = []
        self.lit = set()
        self.sleep = clock.wait

    def asked(self, effect):
        """The first argument of each such request."""
        return [entry[2] for entry in self.log if entry[1] == effect]

    def _note(self, *effect):
        self.log.append((self._clock.now, *effect))

    def cue(self):
        self._note("cue")

    async def wait(self, milliseconds):
        self._note("wait", milliseconds)
        await self.sleep(milliseconds)

    def beep(self, hertz, milliseconds):
        self._note("beep", hertz, milliseconds)

    def say(self, color):
        self._note("say", color)

    def light(self, color):
        self._note("light", color)
        self.lit.add(color)

    def dim(self, color):
        self._note("dim", color)
        self.lit.discard(color)

    def flash(self, color, milliseconds):
        self._note("flash", color, milliseconds)

    def glow(self, color, milliseconds):
        self._note("glow", color, milliseconds)

    def nudge(self):
        self._note("nudge")

    def release(self):
        self._note("release")

    def jolt(self):
        self._note("jolt")

    def hush(self):
        self._note("hush")


class FakeStore:
    """A store whose `texts` a test can see, and which it can make `full` or `blocked`."""

    def __init__(self, texts=()):
        self.texts = dict(texts)
        self.full = self.blocked = False
        self.room_for = None  # The only key that there is room for.
        self.quota = None  # In characters.
        self.refused = []

    def _open(self):
        if self.blocked:
            raise StorageError
        return self.texts

    def get(self, key):
        return self._open().get(key)

    def set(self, key, text):
        size = sum(len(k + t) for k, t in {**self.texts, key: text}.items()) if self.quota else 0
        if self.full or self.room_for not in (None, key) or size > (self.quota or 0):
            self.refused.append(key)
            raise StorageError
        self._open()[key] = text

    def remove(self, key):
        self._open().pop(key, None)

    def list_keys(self):
        return list(self._open())


class FakeSound:
    """Notes the pitch of each beep that the player would hear."""

    def __init__(self, preferences):
        self._preferences = preferences
        self.heard = []
        self.holds_audio = False

    @property
    def is_on(self):
        return self._preferences.current.loudness > 0

    def prepare(self):
        self.holds_audio = self.is_on

    def beep(self, hertz, _milliseconds):
        if self.is_on:
            self.heard.append(hertz)

    def sample(self):
        self.beep("sample", 0)

    def release(self):
        self.holds_audio = False


class FakeNotices:
    """`shown` and `warnings` hold the words on the page. Only the first kind can be cleared."""

    def __init__(self):
        self.shown, self.warnings = [], []

    def show(self, notice, detail=""):
        self.shown = [words.notice(notice, detail)]

    def clear(self):
        self.shown = []

    def warn_of_storage(self, fault, holds):
        (self.warnings.append if holds else self.warnings.remove)(words.STORAGE_WARNINGS[fault])
