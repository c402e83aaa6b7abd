# judge: expect RE
# says: SIGKILL
import os


class Twice:
    def twice(self, n):
        os.kill(os.getpid(), 9)
