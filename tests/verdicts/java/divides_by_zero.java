// judge: expect RE
// says: ArithmeticException: / by zero
public class Twice {
    public long twice(int n) throws Exception {
        return n / (n - n);
    }
}
