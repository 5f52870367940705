import sys

data = sys.stdin.read().split()
n, m, k = int(data[0]), int(data[1]), int(data[2])
names = []
hands = []
for i in range(n):
    names.append(data[3 + 4 * i])
    hands.append(data[4 + 4 * i:7 + 4 * i])
deck = data[3 + 4 * n:]
deck.reverse()
JIE = ['PASS', 'TURN', 'DOUBLE']
ans = []


def calc(p, c):
    x = int(c[1:])
    if c[0] == 'A':
        return p + x
    elif c[0] == 'B':
        return p - x
    elif c[0] == 'C':
        return p * x
    elif c[0] == 'D':
        return p // x
    return x


def find(h, p, sign, order):
    best = -10 ** 9
    res = ''
    for c in h:
        if c in JIE:
            continue
        t = calc(p, c)
        if t > 99:
            continue
        t *= sign
        if t > best or (t == best and res and order.find(c[0]) < order.find(res[0])):
            best = t
            res = c
    return res


def findjie(h):
    for c in JIE:
        if c in h:
            return c
    return ''


def play(who, c, p):
    ans.append(names[who] + ' used ' + c + ',now p=' + str(p) + '.')
    hands[who].remove(c)
    hands[who].append(deck.pop())


now = 0
for r in range(m):
    ans.append('Round ' + str(r + 1) + ':')
    p = 0
    d = 1
    owe = 0
    while True:
        me = now
        h = hands[me]
        c = ''
        if owe > 0:
            c = findjie(h)
        if c == '':
            ok = True
            for _ in range(owe):
                c = find(h, p, -1, 'DBACE')
                if c == '':
                    ok = False
                    break
                p = calc(p, c)
                play(now, c, p)
            if not ok:
                break
            c = find(h, p, 1, 'CABDE') or findjie(h)
            owe = 0
        if c == '':
            break
        if c == 'PASS':
            pass
        elif c == 'TURN':
            d = -d
        elif c == 'DOUBLE':
            owe = 1
        else:
            p = calc(p, c)
        play(me, c, p)
        now = (now + d) % n
    ans.append(names[now] + ' lost the game.')
    hands[now] = [deck.pop(), deck.pop(), deck.pop()]
print('\n'.join(ans))
