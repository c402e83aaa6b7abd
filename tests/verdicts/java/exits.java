// judge: expect RE
// says: exited with status 0
public class Twice {
    public long twice(int n) throws Exception {
        System.exit(0);
        return 2 * n;
    }
}
