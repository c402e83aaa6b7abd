# judge: expect TLE
# says: asleep
import time


class Twice:
    def twice(self, n):
        time.sleep(60)
