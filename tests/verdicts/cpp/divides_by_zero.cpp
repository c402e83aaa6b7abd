// judge: expect RE
// says: division by zero
struct Twice {
    long long twice(int n) {
        volatile int zero = 0;
        return n / zero;
    }
};
