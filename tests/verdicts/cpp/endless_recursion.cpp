// judge: expect MLE
// megabytes: 64
struct Twice {
    long long twice(int n) {
        volatile char frame[100] = {1};
        return twice(n) + frame[0];
    }
};
