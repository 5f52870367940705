import sys

data = sys.stdin.read().split()
n, m, k = int(data[0]), int(data[1]), int(data[2])
names = []
hands = []
for i in range(n):
    at = 3 + 4 * i
    names.append(data[at])
    hands.append(data[at + 1:at + 4])
deck = data[3 + 4 * n:]
top = 0
SPECIAL = ['PASS', 'TURN', 'DOUBLE']
out = []
NUM = {str(x): x for x in range(100)}  # quicker than int()


def take():
    global top
    top += 1
    return deck[top - 1]


def calc(card, p):
    kind = card[0]
    x = NUM[card[1:]]
    if kind == 'A':
        return p + x
    elif kind == 'B':
        return p - x
    elif kind == 'C':
        return p * x
    elif kind == 'D':
        return p // x
    return x


def find_basic(hand, p, small):
    order = 'DBACE' if small else 'CABDE'
    best = ''
    best_p = 0
    for card in hand:
        if card in SPECIAL:
            continue
        q = calc(card, p)
        if q > 99:
            continue
        if best == '' or (q < best_p if small else q > best_p):
            best, best_p = card, q
        elif q == best_p and order.find(card[0]) < order.find(best[0]):
            best = card
    return best


def find_special(hand):
    for card in SPECIAL:
        if card in hand:
            return card
    return ''


def use(who, card, p):
    if card not in SPECIAL:
        p = calc(card, p)
    out.append(f'{names[who]} used {card},now p={p}.')
    hands[who].remove(card)
    hands[who].append(take())
    return p


cur = 0
for r in range(1, m + 1):
    out.append('Round %d:' % r)
    p = 0
    d = 1
    double = False
    while True:
        if double and find_special(hands[cur]) == '':
            first = find_basic(hands[cur], p, True)
            if first == '':
                break
            p = use(cur, first, p)
            double = False
        card = '' if double else find_basic(hands[cur], p, False)
        if card == '':
            card = find_special(hands[cur])
        if card == '':
            break
        p = use(cur, card, p)
        if card == 'TURN':
            d = -d
        if card == 'DOUBLE':
            double = True
        cur = (cur + d) % n
    out.append(names[cur] + ' lost the game.')
    hands[cur] = [take(), take(), take()]
print('\n'.join(out))
