// judge: expect AC
struct Twice {
    long long twice(int n, int factor) { return n * factor; }
    long long twice(double) { return 0; }
    long long twice(int n) { return twice(n, 2); }
};
