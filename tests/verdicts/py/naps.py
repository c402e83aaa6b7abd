# judge: expect TLE
import time


class Twice:
    def twice(self, n):
        while True:
            time.sleep(0.001)
