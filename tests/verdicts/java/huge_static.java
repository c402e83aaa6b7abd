// judge: expect MLE
public class Twice {
    static int[] table = new int[200000000];

    public long twice(int n) throws Exception {
        return 2 * n;
    }
}
