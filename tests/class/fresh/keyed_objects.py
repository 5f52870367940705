import operator
import sys
from collections import deque

OPS = {
    'A': operator.add,
    'B': operator.sub,
    'C': operator.mul,
    'D': operator.floordiv,
    'E': lambda p, x: x,
}
ESCAPE_RANK = {'PASS': 0, 'TURN': 1, 'DOUBLE': 2}
HIGH_RANK = {letter: i for i, letter in enumerate('CABDE')}
LOW_RANK = {letter: i for i, letter in enumerate('DBACE')}


class Results(dict):
    """What a basic card makes of each p, worked out on first use."""

    def __init__(self, text):
        super().__init__()
        self.op, self.number = OPS[text[0]], int(text[1:])

    def __missing__(self, p):
        self[p] = self.op(p, self.number)
        return self[p]


class Card:
    def __init__(self, text):
        self.text = text
        self.basic = text not in ESCAPE_RANK
        self.letter = text[0]
        self.after = Results(text) if self.basic else None


class Player:
    def __init__(self, name, cards):
        self.name = name
        self.cards = cards

    def highest(self, p):
        score = {c: (c.after[p], -HIGH_RANK[c.letter])
                 for c in self.cards if c.basic and c.after[p] <= 99}
        return max(score, key=score.get) if score else None

    def lowest(self, p):
        safe = [c for c in self.cards if c.after[p] <= 99]
        return min(safe, key=lambda c: (c.after[p], LOW_RANK[c.letter]), default=None)

    def escape(self):
        held = [c for c in self.cards if not c.basic]
        held = sorted(held, key=lambda c: ESCAPE_RANK[c.text])
        return held[0] if held else None


class Match:
    def __init__(self, players, deck):
        self.players = players
        self.deck = deck
        self.seat = 0
        self.log = []
        self.p, self.direction, self.doubled = 0, 1, False

    def play(self, player, card):
        if card.basic:
            self.p = card.after[self.p]
        self.log.append(f'{player.name} used {card.text},now p={self.p}.')
        player.cards[player.cards.index(card)] = self.deck.popleft()
        if card.text == 'TURN':
            self.direction *= -1
        self.doubled = card.text == 'DOUBLE' or (self.doubled and not card.basic)

    def turn(self, player):
        """Return False when the player loses."""
        forced = self.doubled
        if forced:
            card = player.escape() or player.lowest(self.p)
        else:
            card = player.highest(self.p) or player.escape()
        if card is None:
            return False
        self.play(player, card)
        return self.turn(player) if forced and card.basic else True

    def round(self, number):
        self.log.append(f'Round {number}:')
        self.p, self.direction, self.doubled = 0, 1, False
        while self.turn(self.players[self.seat]):
            self.seat = (self.seat + self.direction) % len(self.players)
        loser = self.players[self.seat]
        self.log.append(f'{loser.name} lost the game.')
        loser.cards = [self.deck.popleft() for _ in range(3)]


def main():
    words = iter(sys.stdin.read().split())
    n, m, k = (int(next(words)) for _ in range(3))
    players = [Player(next(words), [Card(next(words)) for _ in range(3)]) for _ in range(n)]
    texts = list(words)[:k]
    kinds = {text: Card(text) for text in set(texts)}
    match = Match(players, deque(kinds[text] for text in texts))
    for number in range(1, m + 1):
        match.round(number)
    print('\n'.join(match.log))


if __name__ == '__main__':
    main()
