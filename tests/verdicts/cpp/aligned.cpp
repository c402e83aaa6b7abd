// judge: expect AC
struct alignas(64) Twice final { long twice(int n) { return 2 * n; } };
