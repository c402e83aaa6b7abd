# judge: expect WA
# Treats the deck as a row, so the last card never meets the first.
class CircleGame:
    def cardsLeft(self, deck):
        stack = []
        for card in deck.replace("K", ""):
            value = "A23456789TJQ".index(card) + 1
            if stack and stack[-1] + value == 13:
                stack.pop()
            else:
                stack.append(value)
        return len(stack)
