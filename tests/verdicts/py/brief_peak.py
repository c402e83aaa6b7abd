# judge: expect MLE
# megabytes: 64
class Twice:
    def twice(self, n):
        del [b"x" * (80 << 20)][0]
        return 2 * n
