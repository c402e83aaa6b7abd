// judge: expect TLE
#include <cstdio>
struct Twice {
    long long twice(int n) {
        for (;;) puts("again and again");
    }
};
