# The C module under `signal`, which the sandbox uses because `signal` imports `enum`.
from signal import *  # noqa: F403
