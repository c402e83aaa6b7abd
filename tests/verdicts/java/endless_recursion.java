// judge: expect RE
// says: StackOverflowError
// megabytes: 64
public class Twice {
    public long twice(int n) throws Exception {
        return twice(n) + 1;
    }
}
