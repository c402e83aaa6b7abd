# Credits each note to the passages in which it is the first of its letter. Linear.
class Variety:
    def total(self, tune):
        previous = {}
        total = 0
        for at, note in enumerate(tune):
            total += (at - previous.get(note, -1)) * (len(tune) - at)
            previous[note] = at
        return total
