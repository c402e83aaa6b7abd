# Which cards knock somebody out depends on the deck alone. So cut the deck after each such card, then count
# round the ring by the lengths of the pieces, as in the Josephus problem.
import re

AS_DIGITS = str.maketrans("TAJQK", "01123")
COUNTER_DIGITS = "1234567890" * 5
# The shortest prefix whose last card equals the counter's digit at that position.
PIECE = re.compile("|".join(f".{{{skipped}}}{digit}" for skipped, digit in enumerate(COUNTER_DIGITS)))


class LambChop:
    def scoring(self, cards, numPlayers):
        scores = [0] * numPlayers
        opener = 0
        for deck in cards:
            rest = deck.translate(AS_DIGITS)
            ring = [(opener + step) % numPlayers for step in range(numPlayers)]
            while len(ring) > 1 and (piece := PIECE.match(rest)):
                seat = (piece.end() - 1) % len(ring)
                opener = ring[seat]
                ring = ring[seat + 1 :] + ring[:seat]
                rest = rest[piece.end() :]
            if rest and len(ring) > 1:
                opener = ring[(len(rest) - 1) % len(ring)]
            for player in ring:
                scores[player] += numPlayers if rest and len(ring) == 1 else 1
        return scores
