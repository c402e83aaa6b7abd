// judge: expect RE
// says: SIGSEGV
struct Twice {
    long long twice(int n) {
        return *(volatile int*)0;
    }
};
