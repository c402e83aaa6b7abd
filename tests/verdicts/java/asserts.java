// judge: expect RE
// says: AssertionError: positive at asserts.java:5
public class Twice {
    public long twice(int n) throws Exception {
        assert n < 0 : "positive";
        return 2 * n;
    }
}
