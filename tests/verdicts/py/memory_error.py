# judge: expect MLE
# says: MemoryError
class Twice:
    def twice(self, n):
        return len([0] * 10**13)
