// judge: expect CE
// says: public method
class Twice { long long twice(int n) { return 2 * n; } };
