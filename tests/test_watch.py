import json
import queue
import signal
import threading

from tests.desk import python_twice, wait_for
from tests.processes import descendants, has_worked


def test_every_kind_of_save_judges_again(desk):
    desk.problem()
    file = desk.write("solutions/a.py", python_twice("return 0"))
    judge = desk.start(file, "--watch", "--json", "--time-limit", "60")
    reports = queue.Queue()
    threading.Thread(target=lambda: [reports.put(json.loads(line)) for line in judge.stdout], daemon=True).start()

    def until(verdict, total):
        while ((report := reports.get(timeout=20))["verdict"], report["total"]) != (verdict, total):
            assert report["verdict"] != "TLE"

    try:
        until("WA", 3)
        desk.write("solutions/.a.swp", python_twice("return 2 * n")).replace(file)
        until("AC", 3)
        desk.write("testdata/twice/user.yaml", "- {args: 5, expect: 11}")
        until("WA", 4)
        desk.write("problems/Twice.yaml", "signature: [")
        assert any("Twice.yaml:1" in line for line in judge.stderr)
        desk.problem("signature: long twice(int n)")
        until("WA", 1)
        desk.write("solutions/a.py", python_twice("while True: pass"))
        wait_for(lambda: any(has_worked(pid, 0.3) for pid in descendants(judge.pid)))
        desk.write("solutions/a.py", python_twice("return 11"))  # cancels the run, which has a minute left
        until("AC", 1)
    finally:
        judge.send_signal(signal.SIGINT)
    assert judge.wait(timeout=5) == 130
