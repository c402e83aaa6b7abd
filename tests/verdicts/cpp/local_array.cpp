// judge: expect MLE
struct Twice {
    long long twice(int n) {
        volatile char table[400 << 20];
        for (int i = 0; i < 400 << 20; i += 4096) table[i] = n;
        return 2 * table[0];
    }
};
