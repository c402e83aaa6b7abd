// judge: expect AC
// megabytes: 64
public class Twice {
    static byte[] last;

    public long twice(int n) throws Exception {
        for (int i = 0; i < 20000; i++) last = new byte[100000];
        return 2 * n;
    }
}
