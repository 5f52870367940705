import random
import string
import sys

if len(sys.argv) > 1:
    random.seed(int(sys.argv[1]))
letters = string.ascii_lowercase[:random.randint(2, 8)]
for _ in range(2):
    n = random.randint(1, 150)
    print("".join(random.choice(letters) for _ in range(n)))
