// judge: expect TLE
struct Twice {
    long long twice(int n) {
        for (volatile int i = 0;; i = 1) {}
    }
};
