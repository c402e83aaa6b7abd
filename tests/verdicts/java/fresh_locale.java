// judge: expect AC
public class Twice {
    public long twice(int n) throws Exception {
        String text = String.format("%.1f", 2.0 * n);
        java.util.Locale.setDefault(java.util.Locale.GERMANY);
        return (long) Double.parseDouble(text);
    }
}
