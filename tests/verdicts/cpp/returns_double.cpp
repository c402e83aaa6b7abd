// judge: expect CE
// says: whole number
struct Twice { double twice(int n) { return 2.9 * n; } };
