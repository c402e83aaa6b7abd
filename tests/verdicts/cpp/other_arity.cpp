// judge: expect CE
// says: long long twice(int n)
struct Twice { long long twice(int n, int m) { return 2 * n; } };
