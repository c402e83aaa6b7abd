// judge: expect CE
// says: syntax.java:5: error
public class Twice {
    public long twice(int n) throws Exception {
        return 2 * n
    }
}
