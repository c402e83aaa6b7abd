# Drops the kings, then removes one neighbouring pair at a time until none is left.
class CircleGame:
    def cardsLeft(self, deck):
        values = ["A23456789TJQ".index(card) + 1 for card in deck if card != "K"]
        while True:
            for i in range(len(values)):
                if values[i - 1] + values[i] == 13:
                    values = values[1:-1] if i == 0 else values[: i - 1] + values[i + 1 :]
                    break
            else:
                return len(values)
