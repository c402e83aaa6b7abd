// judge: expect TLE
#include <unistd.h>
struct Twice {
    long long twice(int n) {
        return sleep(60);
    }
};
