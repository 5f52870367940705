import random

n = random.randint(2, 40)
m = random.randint(1, 120)
ops = []
for _ in range(m - 1):
    x, y = random.sample(range(1, n + 1), 2)
    ops.append((random.choice([1, 2]), x, y))
# There is always at least one query.
ops.append((2, random.randint(1, n), random.randint(1, n)))
random.shuffle(ops)
print(n, m)
for op in ops:
    print(*op)
