# judge: expect MLE
class Twice:
    def twice(self, n):
        rows = []
        while True:
            rows.append([n] * 100_000)
