// judge: expect RE
// says: Assertion `n < 0' failed at asserts.cpp:6
#include <cassert>
struct Twice {
    long long twice(int n) {
        assert(n < 0);
        return 2 * n;
    }
};
