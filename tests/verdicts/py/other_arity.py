# judge: expect CE
# says: def twice(self, n: int) -> int
class Twice:
    def twice(self, n, m):
        return 2 * n
