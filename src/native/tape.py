"""Runs the user's generator, so that it draws its random numbers from a tape.

CIRNO_TAPE holds a seed, how many numbers standard input gives, and the most
that may be drawn.
"""
import atexit
import os
import random
import runpy
import sys

MASK = 2**64 - 1
SEED, GIVEN, MOST = map(int, os.environ["CIRNO_TAPE"].split())
START = [int(sys.stdin.readline()) for _ in range(GIVEN)]
draws = 0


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

atexit.register(lambda: print("\n\1draws", draws, file=sys.stderr))
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
