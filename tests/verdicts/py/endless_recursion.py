# judge: expect MLE
# megabytes: 64
class Twice:
    def twice(self, n):
        return self.twice(n) + 1
