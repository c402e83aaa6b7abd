# judge: expect CE
# says: misspelt.py:5
# says: def twice(self, n: int) -> int
class Twice:
    def twize(self, n):
        return 2 * n
