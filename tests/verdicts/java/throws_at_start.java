// judge: expect RE
// says: NumberFormatException
public class Twice {
    static int value = Integer.parseInt("x");

    public long twice(int n) throws Exception {
        return 2 * n;
    }
}
