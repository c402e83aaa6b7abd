"""Many submissions: read as a stream, judged here or on a cluster, recorded so that a run can be resumed."""
