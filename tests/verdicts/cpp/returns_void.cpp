// judge: expect CE
// says: returns nothing
struct Twice { void twice(int n) {} };
