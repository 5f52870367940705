from collections import deque

OPS = {
    "A1": lambda p: p + 1, "A2": lambda p: p + 2, "A5": lambda p: p + 5,
    "A9": lambda p: p + 9, "A19": lambda p: p + 19, "A49": lambda p: p + 49,
    "A99": lambda p: p + 99,
    "B1": lambda p: p - 1, "B9": lambda p: p - 9, "B19": lambda p: p - 19,
    "C2": lambda p: p * 2, "D2": lambda p: p // 2,
    "E0": lambda p: 0, "E49": lambda p: 49, "E99": lambda p: 99,
}
UP = {"C": 0, "A": 1, "B": 2, "D": 3, "E": 4}
DOWN = {"D": 0, "B": 1, "A": 2, "C": 3, "E": 4}
SPECIAL = {"PASS": 0, "TURN": 1, "DOUBLE": 2}
g = {"p": 0, "double": False, "clockwise": True}
hands = {}


def choose(hand):
    p = g["p"]
    safe = {c: OPS[c](p) for c in hand if c in OPS and OPS[c](p) < 100}
    special = [c for c in hand if c in SPECIAL]
    if special and (g["double"] or not safe):
        return min(special, key=SPECIAL.get)
    if not safe:
        return None
    if g["double"]:
        return min(safe, key=lambda c: (safe[c], DOWN[c[0]]))
    return min(safe, key=lambda c: (-safe[c], UP[c[0]]))


def one_round(table, pile, log):
    g["p"] = 0
    g["double"] = False
    g["clockwise"] = True
    while True:
        me = table[0]
        hand = hands[me["key"]]
        card = choose(hand)
        if card is None:
            log.append(f"{me['name']} lost the game.")
            hand[:] = [pile.popleft() for _ in range(3)]
            return
        if card in OPS:
            g["p"] = OPS[card](g["p"])
        log.append(f"{me['name']} used {card},now p={g['p']}.")
        hand[hand.index(card)] = pile.popleft()
        if card == "DOUBLE":
            g["double"] = True
        elif card == "TURN":
            g["clockwise"] = not g["clockwise"]
        elif card in OPS and g["double"]:
            g["double"] = False
            continue
        table.rotate(-1 if g["clockwise"] else 1)


def main():
    n, m, k = map(int, input().split())
    table = deque()
    for i in range(n):
        name, *cards = input().split()
        key = i
        table.append({"name": name, "key": key})
        hands[key] = cards
    pile = deque(input().split())
    for r in range(1, m + 1):
        log = [f"Round {r}:"]
        one_round(table, pile, log)
        print("\n".join(log))


main()
