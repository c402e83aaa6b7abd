# judge: expect WA
# Pairs cards wherever they lie, though only neighbours may be removed.
class CircleGame:
    def cardsLeft(self, deck):
        pairs = ["AQ", "2J", "3T", "49", "58", "67"]
        return sum(abs(deck.count(low) - deck.count(high)) for low, high in pairs)
