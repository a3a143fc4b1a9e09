class Card:
    def __init__(self, rank):
        self.rank = rank
    def __lt__(self, other):
        print(self.rank, "<", other.rank, end="; ")
        return self.rank < other.rank
print([card.rank for card in sorted(map(Card, [5, 3, 1, 4, 9, 2, 2]))])
