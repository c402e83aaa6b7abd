// judge: expect WA
// says: returned null
class Twice {
    Long twice(int n) { return null; }
}
