// judge: expect AC
// megabytes: 64
public class Twice {
    public long twice(int n) throws Exception {
        byte[] block = new byte[50 << 20];
        java.util.Arrays.fill(block, (byte) n);
        return 2 * block[12345];
    }
}
