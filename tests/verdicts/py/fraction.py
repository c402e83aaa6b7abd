# judge: expect WA
# says: returned 2.9, which is not a long
class Twice:
    def twice(self, n):
        return 2 * n + 0.9
