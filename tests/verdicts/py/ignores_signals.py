# judge: expect TLE
import signal


class Twice:
    def twice(self, n):
        signal.signal(signal.SIGXCPU, signal.SIG_IGN)
        while True:
            pass
