"""What the judge, a supervisor and a child say to each other."""

import struct

# Judge to supervisors, on a pipe that they share: an input's number, offset and size.
TICKET = struct.Struct("<3Q")
# Supervisor to judge: input number, ending, exit code, CPU seconds, peak bytes, output size, answer size.
# The output and the answer follow.
FRAME = struct.Struct("<QBidQQQ")

# How a run ended.
FINISHED, OUT_OF_TIME, OUT_OF_MEMORY, OUT_OF_SCRATCH, OUT_OF_THREADS, ANSWER_TOO_LARGE, BROKEN = range(7)

# A child's descriptors. Only a serving child has GO and DONE; REPORT is closed before the job's code runs.
INPUT, ANSWER, GO, DONE, REPORT = range(3, 8)
# What a serving child writes to DONE when it is fit to take an input.
READY = b"+"

# A child starts in its scratch folder, and finds the job's files here.
FILES = "../files"

OUTPUT_LIMIT = 64 << 10
INPUT_LIMIT = 64 << 20
THREAD_LIMIT = 256
