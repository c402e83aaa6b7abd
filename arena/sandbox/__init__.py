"""Runs untrusted code, one fresh confined process an input. Knows no language and no problem.

    judge            session.py      writes inputs to a shared file, queues a ticket for each, reads outcomes
      launcher       launcher.py     a clean interpreter that has seen no user data; forks supervisors on request
        supervisor   supervisor.py   one for each job and core: takes a ticket, watches and measures a child, reports
          forker     forker.py       has the job's driver loaded, and forks when the supervisor says so
          child      forker.py       confines itself, and only then runs the job's code

Everything below the judge is forked for every case, so those modules import as little as they can (not even `typing`).
"""
