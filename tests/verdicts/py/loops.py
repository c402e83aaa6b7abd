# judge: expect TLE
# says: stopped at loops.py:
class Twice:
    def twice(self, n):
        while True:
            pass
