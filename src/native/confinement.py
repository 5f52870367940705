"""Runs an edited copy of a user's Python program so that it changes nothing outside its folder.

The arguments are her own file, which the copy stands for, the script to run, and its arguments.

The copy may write plain names in its own folder. What it writes to any other path is discarded, so
that a debug log does not make it behave otherwise than her program. On Linux the kernel refuses all
else (see call_filter.cpp); on Windows the audit hook does.
"""
from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False  # importing `typing` would slow every run
if TYPE_CHECKING:
    from typing import Any

FOLDER = os.getcwd()
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
REFUSED = ("os.", "shutil.", "subprocess.", "socket.", "sqlite3.", "winreg.", "_winapi.",
           "ctypes.dlsym", "webbrowser.")
HARMLESS = ("os.listdir", "os.scandir", "os.walk", "os.putenv", "os.unsetenv",
            "os.add_dll_directory")
# The first is needed below, and ctypes itself looks the second up.
HARMLESS_SYMBOLS = ("syscall", "GetLastError")
# The filter lets a call through that has this as its spare fifth argument.
CHECKED_OPEN = 0x4369726E

plain_open = io.open
plain_os_open = os.open


def allowed_for(path: Any) -> str:
    """Returns the file that is written when the copy asks for `path`."""
    folder, name = os.path.split(os.path.abspath(os.fsdecode(path)))
    return name if folder == FOLDER else os.devnull


def audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open":
        path, _, flags = arguments
        if isinstance(path, int) or not flags & WRITING or path == os.devnull \
                or allowed_for(path) != os.devnull:
            return
    elif not event.startswith(REFUSED) or event in HARMLESS \
            or (event == "ctypes.dlsym" and arguments[1] in HARMLESS_SYMBOLS):
        return
    raise PermissionError(f"an edited copy may not use {event}")


class Files:
    """These are methods, since a class that keeps a plain function passes it one more argument."""

    def os_open(self, path: Any, flags: int, mode: int = 0o666, **more: Any) -> int:
        if not flags & WRITING:
            return plain_os_open(path, flags, mode, **more)
        if sys.platform != "linux":
            return plain_os_open(allowed_for(path), flags, mode)
        import ctypes
        openat, at_own_folder = 257 if os.uname().machine == "x86_64" else 56, -100
        number = ctypes.c_long
        file: int = ctypes.CDLL(None, use_errno=True).syscall(
            number(openat), number(at_own_folder), os.fsencode(allowed_for(path)), number(flags),
            number(mode), number(CHECKED_OPEN))
        if file < 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), path)
        return file

    def open(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        if file == "/dev/stdout":
            file = os.dup(1)
        if not isinstance(file, int) and set(mode) & set("wax+"):
            file, named["opener"] = allowed_for(file), self.os_open
        return plain_open(file, mode, *more, **named)


def main() -> None:
    her_file = sys.argv[1]
    del sys.argv[:2]
    with plain_open(sys.argv[0], "rb") as script:
        code = compile(script.read(), sys.argv[0], "exec", dont_inherit=True)
    # Her own modules and data are beside her file, and not beside the copy.
    sys.path[0] = os.path.dirname(os.path.realpath(her_file))
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = her_file
    files = Files()
    for owner, replacement in ((builtins, files.open), (io, files.open), (os, files.os_open)):
        setattr(owner, "open", replacement)
    # Students end with "pause" or start with "cls", and a copy must go on as her program does.
    setattr(os, "system", lambda command: -1)
    sys.addaudithook(audit)
    exec(code, vars(module))


main()
