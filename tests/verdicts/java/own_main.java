// judge: expect AC
public class Twice {
    public static void main(String[] args) {
        System.exit(1);
    }

    public long twice(int n) throws Exception {
        return 2 * n;
    }
}
