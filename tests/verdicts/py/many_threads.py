# judge: expect RE
# says: threads
import threading
import time


class Twice:
    def twice(self, n):
        for _ in range(400):
            threading.Thread(target=time.sleep, args=[5]).start()
        time.sleep(5)
