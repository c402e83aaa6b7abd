import java.util.HashSet;
import java.util.Set;

// Searches the orders alphabetically, and remembers the states that lead nowhere.
public class Bunting {
    private static final String COLOURS = "BGRW";
    private final int[] left = new int[4];
    private final Set<Integer> seen = new HashSet<>();

    public String hang(char[] flags, char first) {
        for (char flag : flags) left[COLOURS.indexOf(flag)]++;
        char[] line = new char[flags.length];
        return fill(line, 0, COLOURS.indexOf(first)) ? new String(line) : "";
    }

    private boolean fill(char[] line, int at, int colour) {
        int state = colour;
        for (int count : left) state = state * 64 + count;
        if (left[colour] == 0 || !seen.add(state)) return false;
        line[at] = COLOURS.charAt(colour);
        if (at + 1 == line.length) return true;
        left[colour]--;
        for (int next = 0; next < 4; next++) {
            if (next != colour && fill(line, at + 1, next)) return true;
        }
        left[colour]++;
        return false;
    }
}
