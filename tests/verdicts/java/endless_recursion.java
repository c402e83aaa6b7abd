// judge: expect RE
// says: StackOverflowError
public class Twice {
    public long twice(int n) throws Exception {
        return twice(n) + 1;
    }
}
