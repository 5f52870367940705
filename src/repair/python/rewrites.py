"""These slips are known by their shape. Each line has a cost, a pattern, and what replaces it.

A capital letter in a pattern stands for any expression, with these exceptions:

    N  a number, other than a constant    L  a list or the like    S  a string
    V  a bare name                        Z  a constant number     T  a list that has a name

A capital that is only in the replacement takes each of several values:

    X  a number in scope    Y  a list in scope      F  a function of hers, of one argument
    P  a modulus of hers    O  an order of ties     W  the problem's keywords, in their order
    K  a small count
    U  a name that she defined and never used       D  the decimals that the answers have

A semicolon makes a statement of an expression.
`|` parts replacements, each of which costs one more than the one before. `<->` goes both ways.
"""

OPERATORS = ["+", "-", "*", "//", "/", "%", "<<", ">>", "&"]

REWRITES = {
    "halving": """
        8   int(A / B) -> A // B
        14  round(A / B) -> A // B
        14  math.trunc(A / B) -> A // B
        14  math.ceil(A / B) -> A // B
        16  math.floor(A / B) -> A // B
        16  -(-A // B) -> A // B
        22  (A + 1) // 2 -> A // 2
        22  abs(A) // B -> A // B
    """,
    "operator": """
        20  A // B -> int(A / B) | (A + B - 1) // B | (A + 1) // B | (A - 1) // B | round(A / B)
        24  A / B -> (A + B - 1) // B
        24  int(A / B) -> (A + B - 1) // B | A / B | round(A / B)
        18  N -> N + 1 | N - 1
        32  N -> -N | abs(N) | N * 2 | N // 2 | max(N, 0) | int(N) | N + 2 | N - 2 | N * N
        26  N -> N % P
        38  N -> N + X | N - X | N * X | max(N, X) | min(N, X) | N % X | X - N | N // X
        26  A % B -> (A - 1) % B + 1 | (A + B) % B
        22  A % B + 1 -> (A + 1) % B
        22  (A + 1) % B -> A % B + 1
        22  not A -> A
        20  A if B else C -> C if B else A | A | C
        24  A and B or C <-> A and (B or C)
        24  A or B and C <-> (A or B) and C
        16  A == B or Z -> A == B or A == Z
        16  A == B or S -> A == B or A == S
        24  not A and B <-> not (A and B)
        24  not A or B <-> not (A or B)
        22  A + B -> max(A, B) | min(A, B)
        24  max(A, B) -> A + B
        24  min(A, B) -> A + B
        34  max(A, B) -> max(A, B, X) | max(A, B, 0)
        34  min(A, B) -> min(A, B, X)
        22  max(A) -> max(A, default=0) | A[-1] | sum(A)
        22  min(A) -> min(A, default=0) | A[0]
        24  L[A] -> max(L) | min(L) | sum(L) | L.get(A, 0)
        30  L[A] -> L[-1] | L[0] | A
        36  N -> Y[N]
        28  N -> F(N)
        26  L[A] -> F(A)
        20  A < B -> 0 <= A < B
        24  A <= B -> 1 <= A <= B | 0 <= A <= B
        22  A.pop() -> heapq.heappop(A) | heappop(A)
        22  A.pop(0) -> heapq.heappop(A) | heappop(A)
        26  A.append(B) -> heapq.heappush(A, B) | heappush(A, B)
        34  L[A][B] -> L[B][A]
        26  L -> sorted(L) | L[::-1] | L[1:] | L[:-1] | set(L) | list(L) | len(L)
        30  L -> sorted(L, reverse=True) | sorted(set(L))
        24  S -> S.strip() | int(S) | S.lower() | S[::-1] | S[1:] | S[:-1] | S[0] | S.upper()
        14  input() -> int(input()) | input().strip() | input().split() | float(input())
        12  A.readline() -> A.readline().strip() | A.readline().rstrip()
        14  A.split() -> list(map(int, A.split())) | map(int, A.split()) | list(A.strip())
        14  A.split(B) -> A.split()
        20  A.strip() -> A.rstrip('\\n') | A.split()
        14  map(A, B) -> list(map(A, B))
        20  A.join(L) -> A.join(map(str, L))
        18  print(L) -> print(*L)
        18  print(*L) -> print(*L, sep='') | print(len(L))
        22  round(A) -> int(A + 0.5)
        22  int(N) -> int(N + 0.5)
        12  A.pop() <-> A.pop(0)
        14  A.pop(B) <-> A.remove(B)
        18  A.append(B) <-> A.insert(0, B)
        20  A[B] -> A[B:] | A[:B]
        20  A[B:] -> A[B] | A[:B]
        20  A[:B] -> A[B:] | A[1:B]
        20  A[B:C] -> A[B:] | A[:C] | A[B:B + C]
        20  A[::-1] -> A
        14  range(A) -> range(1, A + 1) | range(1, A) | range(A - 1, -1, -1) | range(A, 0, -1)
        26  range(A) -> range(A, -1, -1) | range(X, A) | range(X + 1, A) | range(2, A)
        18  range(A, B) -> range(B) | range(B - 1, A - 1, -1) | range(A + 1, B + 1)
        24  range(A, B) -> range(A - 1, B - 1) | range(A, B, 2) | range(A, B, X) | range(A, B, -1)
        14  range(1, A + 1) -> range(A) | range(A, 0, -1)
        14  range(A, B + 1) -> range(B, A - 1, -1)
        14  range(A, B - 1, -1) -> range(B, A + 1)
        16  range(A - 1, -1, -1) -> range(A)
        20  range(A, B, -1) -> range(B + 1, A + 1)
        22  range(A, B, C) -> range(A, B)
        20  enumerate(A) -> enumerate(A, 1)
        16  A is B -> A == B
        20  A == B -> A in B
        14  A is None <-> not A
    """,
    "format": """
        12  N -> '%.Df' % N
        10  round(A, Z) -> '%.Df' % A
    """,
    "declaration": """
        8   [[A] * B] * C -> [[A] * B for _ in range(C)]
        8   [L] * C -> [L.copy() for _ in range(C)]
        7   [[]] * C -> [[] for _ in range(C)]
        7   [{}] * C -> [{} for _ in range(C)]
        9   [A(B)] * C -> [A(B) for _ in range(C)]
        7   [A()] * C -> [A() for _ in range(C)]
        12  A = T -> A = T[:] | A = T.copy() | A = [row[:] for row in T]
        18  A = L -> A[:] = L
        12  A.append(T) -> A.append(T[:])
        14  A[:] -> [row[:] for row in A]
        14  A.copy() -> [row[:] for row in A]
        10  A = B = L -> A, B = L, L
        22  A[:] = B -> A = B
        22  L -> L[:]
    """,
    "addition": """
        8   A == B; -> A = B
        10  sorted(A); -> A.sort()
        10  A = A.sort() -> A.sort()
        20  A = N -> A += N | A = max(A, N) | A = min(A, N) | A -= N
        22  A = Z -> A += Z | A = max(A, Z) | A -= Z
        24  A = S -> A += S
        22  A += B -> A = max(A, B) | A = (A + B) % P | A = (A + B) % X | A = B + A
        22  A -= B -> A = (A - B) % P | A = (A - B) % X
        22  A *= B -> A = A * B % P
        14  A.B(); -> A = A.B()
        16  V(A); -> return V(A) | A = V(A)
        24  A.append(B); -> A[-1] = B | A[X] = B
        26  A[B] = C -> A.append(C)
        28  A[B] = C -> A[:] = [C for _ in range(K)]
        30  A.append(B); -> A[:] = [B for _ in range(K)]
    """,
    "order": """
        24  A.sort() -> A.sort(key=lambda x: x[1]) | A.sort(key=int) | A.sort(key=len)
        24  sorted(A) -> sorted(A, key=lambda x: x[1]) | sorted(A, key=int) | sorted(A, key=len)
        30  A.sort() -> A.sort(key=lambda x: (-x[0], x[1])) | A.sort(key=lambda x: (x[0], -x[1]))
        28  lambda V: A -> lambda V: (A, V) | lambda V: (A, V[0]) | lambda V: (A, V[1])
        32  lambda V: A -> lambda V: (A, -V[0]) | lambda V: (A, -V[1]) | lambda V: -A
        30  lambda V: A -> lambda V: (A, U[V[0]]) | lambda V: (A, U.index(V[0]))
        30  lambda V: A -> lambda V: (A, O.find(V[0]))
        30  A.sort(key=lambda V: B, reverse=True) -> A.sort(key=lambda V: (-B, V[0]))
        30  sorted(A, key=lambda V: B, reverse=True) -> sorted(A, key=lambda V: (-B, V[0]))
        30  min(A, key=B.get) -> min(A, key=lambda x: (B[x], O.find(x[0])))
        30  max(A, key=B.get) -> max(A, key=lambda x: (B[x], O.find(x[0])))
        32  (A, B) -> A
        30  L[0] -> min(L, key=W.find) | min(L, key=U.index) | min(L, key=U.get)
        34  L -> sorted(L, key=W.find)
        34  L -> sorted(L, key=lambda x: O.find(x[0]))
    """,
}

# Parentheses that are missing, or too many.
REWRITES["operator"] += "".join(
    f"24 {left} <-> {right}\n" for a in OPERATORS for b in OPERATORS
    for left, right in [(f"(A {a} B) {b} C", f"A {a} (B {b} C)")] if a + b not in ("++", "**"))
