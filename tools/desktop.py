"""A virtual X screen for WebKitGTK, which has no headless mode.

WebKit's driver leaves two jobs to the desktop, and a bare screen does neither. Here xsettingsd
announces the system's preferences, and xdotool minimizes windows.
"""

import json
import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from tempfile import NamedTemporaryFile

XVFB = ("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset")


class Desktop:
    def __init__(self, display: str) -> None:
        self.environment = {**os.environ, "DISPLAY": display}
        self._minimized: list[str] = []
        self._announcer = ExitStack()

    def announce(self, settings: Mapping[str, int | str]) -> None:
        """Replace the settings that running programs follow."""
        # A busy xsettingsd can miss the signal to reload, so each change starts a new one.
        self._announcer.close()
        file = self._announcer.enter_context(NamedTemporaryFile("w"))  # noqa: SIM115
        file.writelines(f"{name} {json.dumps(value)}\n" for name, value in settings.items())
        file.flush()
        self._announcer.enter_context(_running(["xsettingsd", "-c", file.name], self.environment))

    def minimize(self) -> None:
        self._minimized = self._xdotool("search", "--onlyvisible", "--class", "MiniBrowser").split()
        for window in self._minimized:
            self._xdotool("windowunmap", "--sync", window)

    def restore(self) -> None:
        while self._minimized:
            self._xdotool("windowmap", "--sync", self._minimized.pop())

    def close(self) -> None:
        self._announcer.close()

    def _xdotool(self, *arguments: str) -> str:
        return subprocess.check_output(["xdotool", *arguments], env=self.environment, text=True)


@contextmanager
def _running(
    command: Sequence[str], environment: Mapping[str, str]
) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_desktop() -> Iterator[Desktop]:
    with _running(XVFB, os.environ) as screen:
        assert screen.stdout
        number = screen.stdout.readline().strip()  # Xvfb picks a free display, and prints it.
        with closing(Desktop(f":{number}")) as desktop:
            yield desktop
