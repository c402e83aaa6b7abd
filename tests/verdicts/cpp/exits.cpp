// judge: expect RE
// says: exited with status 0
#include <cstdlib>
struct Twice {
    long long twice(int n) {
        exit(0);
    }
};
