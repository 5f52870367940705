"""Runs the user's generator, so that it draws its random numbers from a tape.

CIRNO_TAPE holds a seed, how many numbers standard input gives, and the most
that may be drawn.

Or it holds "many". Standard input then has one request for each run, ended by \\1: those three
numbers, the tape and the generator's arguments, with \\0 between them. Each run is a fork, and is
followed by "\\1end CODE" on both streams.
"""
import atexit
import os
import random
import sys

MASK = 2**64 - 1
draws = 0


def fork_for_each_request() -> "tuple[str, list[str]]":
    """Returns in each fork, with its request."""
    for request in sys.stdin.buffer.read().split(b"\1")[:-1]:
        if os.fork() == 0:
            setting, tape, *words = map(os.fsdecode, request.split(b"\0"))
            sys.argv += words
            return setting, tape.split()
        status = os.wait()[1]
        if status not in (0, 1 << 8) or os.listdir():
            break
        for stream in (1, 2):
            os.write(stream, b"\1end %d" % (status >> 8))
    os._exit(0)


def import_libraries() -> None:
    """A library such as CYaRon takes far longer to import than to use, so the forks share it."""
    import dis
    for step in dis.get_instructions(CODE):
        name = step.argval
        if step.opname == "IMPORT_NAME" and not any(
                os.path.exists(os.path.join(os.path.dirname(sys.argv[0]), own))
                for own in (name.partition(".")[0], name + ".py")):
            __import__(name)


def draw() -> int:
    global draws
    draws += 1
    if 0 < MOST < draws:
        sys.exit(1)
    if draws <= GIVEN:
        return START[draws - 1]
    bits = ((SEED << 32) + draws * 0x9E3779B97F4A7C15) & MASK
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
    return bits ^ bits >> 31


def below(_self: object, bound: int) -> int:
    number = draw()
    for shift in range(64, bound.bit_length(), 64):
        number |= draw() << shift
    return number % bound


def random_bits(self: object, count: int) -> int:
    return below(self, 1 << count)


def fraction(self: object) -> float:
    return below(self, 2**53) / 9007199254740992.0


for kind in (random.Random, random.SystemRandom):
    setattr(kind, "_randbelow", below)
    setattr(kind, "getrandbits", random_bits)
    setattr(kind, "random", fraction)
# The module has bound these two already.
setattr(random, "random", random.Random().random)
setattr(random, "getrandbits", random.Random().getrandbits)

del sys.argv[0]
with open(sys.argv[0], "rb") as source:
    CODE = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
setting = os.environ["CIRNO_TAPE"]
if setting == "many":
    import_libraries()
sys.path[0] = os.path.dirname(sys.argv[0])
setting, tape = fork_for_each_request() if setting == "many" \
    else (setting, sys.stdin.read().split())
SEED, GIVEN, MOST = map(int, setting.split())
START = [int(number) for number in tape]

atexit.register(lambda: print("\n\1draws", draws, file=sys.stderr))
module = sys.modules["__main__"] = type(sys)("__main__")
module.__file__ = sys.argv[0]
exec(CODE, vars(module))
