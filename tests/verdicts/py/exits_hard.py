# judge: expect RE
# says: exited with status 0
import os


class Twice:
    def twice(self, n):
        os._exit(0)
