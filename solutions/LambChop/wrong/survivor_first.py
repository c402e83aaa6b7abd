# judge: expect WA
# Looks for a lone survivor before it looks for an empty deck.
VALUES = {"A": 1, "T": 0, "J": 1, "Q": 2, "K": 3, **{str(digit): digit for digit in range(2, 10)}}


class LambChop:
    def scoring(self, cards, numPlayers):
        scores = [0] * numPlayers
        player = 0
        for deck in cards:
            lamb = [False] * numPlayers
            counter = 1
            for drawn, card in enumerate(deck, 1):
                if VALUES[card] == counter % 10:
                    lamb[player] = True
                    counter = 1
                else:
                    counter += 1
                if lamb.count(False) == 1:
                    scores[lamb.index(False)] += numPlayers
                    break
                if drawn == len(deck):
                    for other in range(numPlayers):
                        if not lamb[other]:
                            scores[other] += 1
                    break
                player = (player + 1) % numPlayers
                while lamb[player]:
                    player = (player + 1) % numPlayers
        return scores
