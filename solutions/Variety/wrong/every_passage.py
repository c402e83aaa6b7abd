# judge: expect TLE
# Visits every passage, which gives the right answer in quadratic time.
class Variety:
    def total(self, tune):
        total = 0
        for start in range(len(tune)):
            heard = set()
            for note in tune[start:]:
                heard.add(note)
                total += len(heard)
        return total
