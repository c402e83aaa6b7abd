// judge: expect CE
// says: unclosed.cpp:5:
// says: expected
struct Twice {
    long long twice(int n) { return 2 * n; }
