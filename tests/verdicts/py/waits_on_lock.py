# judge: expect TLE
import threading


class Twice:
    def twice(self, n):
        lock = threading.Lock()
        lock.acquire()
        lock.acquire()
