// judge: expect AC
struct Twice { long long twice(int n, int factor = 2) { return n * factor; } };
