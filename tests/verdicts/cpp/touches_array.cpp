// judge: expect MLE
volatile int table[200000000];
struct Twice {
    long long twice(int n) {
        for (int i = 0; i < 200000000; i += 512) table[i] = n;
        return 2 * n;
    }
};
