# judge: expect TLE
class Twice:
    def twice(self, n):
        while True:
            print("x" * 1000)
