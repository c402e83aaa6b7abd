# Cancels pairs in one pass, like matching brackets. After that only the two ends can still meet.
PARTNER = dict(zip("A23456789TJQ", "QJT98765432A", strict=True))


class CircleGame:
    def cardsLeft(self, deck):
        stack = []
        for card in deck.replace("K", ""):
            if stack and stack[-1] == PARTNER[card]:
                stack.pop()
            else:
                stack.append(card)
        while stack and stack[0] == PARTNER[stack[-1]]:
            stack = stack[1:-1]
        return len(stack)
