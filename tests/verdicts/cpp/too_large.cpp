// judge: expect WA
// says: does not fit in 64 bits
struct Twice { unsigned long long twice(int n) { return -2ULL * n; } };
