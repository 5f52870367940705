"""The player runs many edited copies of one source, since starting Python for each is too slow.

Its arguments are the source, and NAME if that reads NAME.in and writes NAME.out. python_player.cpp
writes the requests on its standard input and reads the replies.
"""
from __future__ import annotations

import _ast
import atexit
import faulthandler
import gc
import io
import os
import sys
import time

TYPE_CHECKING = False  # importing `typing` would slow every start
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, BinaryIO

PASSED, FAILED, OUT_OF_STEPS = range(3)
HER_CODE = "<edited>"
# Counting slows a program several times. One that may take more steps has only the clock.
MOST_STEPS_TO_COUNT = 400_000


class Parts:
    """Parts are the statements at the top level, of which an edit mostly changes only one."""

    def __init__(self, source: bytes) -> None:
        self.source = source
        tree: Any = compile(source, HER_CODE, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        self.lines = source.splitlines(keepends=True)
        # Each part needs the line that names the encoding.
        self.heading = b"".join(line for line in self.lines[:2]
                                if line.lstrip().startswith(b"#") and b"coding" in line)
        firsts = [0] + [min(one.lineno for one in [node, *getattr(node, "decorator_list", [])]) - 1
                        for node in tree.body[1:]
                        if node.col_offset == 0 and b"__future__" not in source]
        self.starts = [sum(map(len, self.lines[:first])) for first in firsts] + [len(source)]
        self.plain = [self._compiled(source[start:end], first)
                      for first, start, end in zip(firsts, self.starts, self.starts[1:])]

    def _compiled(self, text: bytes, lines_before: int) -> CodeType:
        heading = self.heading if lines_before else b""
        padding = b"\n" * (lines_before - heading.count(b"\n"))
        code: CodeType = compile(heading + padding + text, HER_CODE, "exec", dont_inherit=True)
        return code

    def edited(self, patch: list[tuple[int, int, bytes]]) -> list[CodeType]:
        if not patch:
            return self.plain
        text = self.source
        for offset, length, code in reversed(patch):
            text = text[:offset] + code + text[offset + length:]
        first = sum(start <= patch[0][0] for start in self.starts[1:-1])
        # The part may now go on from the one before it.
        if first and text.startswith((b" ", b"\t", b"el"), self.starts[first]):
            first -= 1
        end = max(first + 1, sum(start < sum(patch[-1][:2]) for start in self.starts))
        changed = text[self.starts[first]:self.starts[end] + len(text) - len(self.source)]
        return self.plain[:first] + [self._compiled(changed, first)] + self.plain[end:]


class OutOfSteps(BaseException):
    def __init__(self, counter: Counter) -> None:
        self.counter = counter

    def __del__(self) -> None:
        # Raising this ended the counting, and her bare `except` may have caught it.
        frame = sys._getframe().f_back
        if frame and frame.f_code.co_filename == HER_CODE:
            self.counter.start()
            frame.f_trace = self.counter.on_line


class Counter:
    """A step is a line of hers that is run, or a return from a function of hers."""

    def __init__(self, most_steps: int, keeps_lines: bool) -> None:
        self.most_steps = most_steps
        self.limit = min(most_steps, MOST_STEPS_TO_COUNT)
        self.on_line = self._keep_line if keeps_lines else self._count
        self.steps = 0
        self.lines: set[int] = set()

    def start(self) -> None:
        sys.settrace(self.on_call)

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        return self.on_line if frame.f_code.co_filename == HER_CODE else None

    def _keep_line(self, frame: FrameType, event: str, value: object) -> Any:
        self.lines.add(frame.f_lineno)
        self._count(frame, event, value)

    def _count(self, frame: FrameType, event: str, value: object) -> Any:
        self.steps += 1
        if self.steps > self.limit:
            if self.steps > self.most_steps:
                raise OutOfSteps(self)
            sys.settrace(None)


class Player:
    def __init__(self, source: bytes, file_io: str) -> None:
        self.parts = Parts(source)
        self.has_threads = b"threading" in source
        self.file_io = file_io
        # Real files serve every way to read and write, down to `os.fstat(0)`.
        self.input = open(file_io + ".in", "w+b", buffering=0)
        self.output = open(file_io + ".out", "w+b", buffering=0)
        self.nothing = open(os.devnull, "r+b", buffering=0)
        self.encodings = [(stream.encoding, stream.errors)
                          for stream in (sys.stdin, sys.stdout, sys.stderr)]
        self.recursion_limit = sys.getrecursionlimit()
        self.folder = sys.path[0]
        if file_io:
            os.environ.pop("ONLINE_JUDGE", None)

    def connect(self) -> list[Any]:
        streams: list[Any] = []
        files = [self.nothing] * 3 if self.file_io else [self.input, self.output, self.nothing]
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            os.dup2(files[number].fileno(), number)
            stream = io.TextIOWrapper(open(number, "wb" if number else "rb", closefd=False),
                                      *self.encodings[number], None if os.name == "nt" else "\n")
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
            streams.append(stream)
        return streams

    def execute(self, codes: list[CodeType], names: dict[str, Any], counter: Counter) -> int:
        ending = PASSED
        if self.has_threads:
            import threading
            threading.settrace(counter.on_call)
        try:
            counter.start()
            for code in codes:
                exec(code, names)
        except SystemExit as request:
            ending = FAILED if request.code else PASSED
        except BaseException:
            ending = FAILED
        sys.settrace(None)
        if self.has_threads:
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
        return OUT_OF_STEPS if counter.steps > counter.most_steps else ending

    def play(self, codes: list[CodeType], counter: Counter) -> int:
        self.input.seek(0)
        self.output.seek(0)
        self.output.truncate()
        streams = self.connect()
        module = sys.modules["__main__"] = type(sys)("__main__")
        module.__file__ = __file__
        modules = len(sys.modules)
        ending = self.execute(codes, vars(module), counter)
        # What follows is what Python does as it ends.
        sys.setrecursionlimit(self.recursion_limit)
        atexit._run_exitfuncs()
        for stream in (sys.stdout, streams[1]):
            try:
                stream.flush()
            except Exception:
                pass  # she has closed it
        sys.stdin, sys.stdout, sys.stderr = streams
        for name in list(sys.modules)[modules:] if len(sys.modules) > modules else ():
            if self.is_hers(name):
                del sys.modules[name]
        # Her files must be closed now, and not in the middle of the next run.
        vars(module).clear()
        gc.collect()
        return ending

    def is_hers(self, name: str) -> bool:
        start = os.path.join(self.folder, name.partition(".")[0])
        return str(getattr(sys.modules[name], "__file__", "")).startswith(start)

    def serve(self, requests: BinaryIO, replies: BinaryIO, errors: int) -> None:
        for request in iter(requests.readline, b""):
            most_steps, milliseconds, most_output, changes, size = map(int, request.split())
            if size >= 0:
                self.input.seek(0)
                self.input.write(requests.read(size))
                self.input.truncate()
            patch = []
            for _ in range(changes):
                offset, length, size = map(int, requests.readline().split())
                patch.append((offset, length, requests.read(size)))
            # No step is counted within `10 ** 10 ** 10`. This ends the whole process.
            faulthandler.dump_traceback_later(milliseconds / 1000, file=errors, exit=True)
            counter = Counter(most_steps, keeps_lines=not patch)
            start = time.process_time()
            try:
                codes = self.parts.edited(patch)
            except (SyntaxError, ValueError):
                ending, output = FAILED, b""
            else:
                ending = self.play(codes, counter)
                self.output.seek(0)
                output = self.output.read(most_output + 1)
            trace = b"" if patch else self.trace_of(counter)
            replies.write(b"%d %d %d %d\n%b%b" % (ending, (time.process_time() - start) * 1e6,
                                                  len(output), len(trace), output, trace))
            replies.flush()

    def trace_of(self, counter: Counter) -> bytes:
        """The form is that of switchboard.cpp. Once the counting ends, any line may have run."""
        lines = range(1, len(self.parts.lines) + 1) if counter.steps > MOST_STEPS_TO_COUNT \
            else counter.lines
        return b"".join(b"\1@%d\n" % number for number in [*lines, -max(counter.steps, 1)])


def main() -> None:
    with open(sys.argv[1], "rb") as source:
        player = Player(source.read(), "".join(sys.argv[2:]))
    requests = io.BytesIO(sys.stdin.buffer.read())
    replies, errors = open(os.dup(1), "wb"), os.dup(2)
    del sys.argv[1:]
    gc.freeze()
    player.serve(requests, replies, errors)
    os._exit(0)


main()
