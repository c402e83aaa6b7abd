// judge: expect WA
// Keeps the sum in an int, which a long tune overflows.
public class Variety {
    public long total(String tune) {
        int[] last = new int[26];
        int sum = 0, endingHere = 0;
        for (int end = 1; end <= tune.length(); end++) {
            int letter = tune.charAt(end - 1) - 'a';
            endingHere += end - last[letter];
            last[letter] = end;
            sum += endingHere;
        }
        return sum;
    }
}
