// Plays all games at once, a rally at a time, until next to no probability is left in unfinished ones.
public class SideOut {
    public double winChance(double skill, int target, int mine, int theirs, boolean serving) {
        double[][][] now = new double[2][target + 1][target + 1];
        now[serving ? 1 : 0][mine][theirs] = 1;
        double won = 0, unfinished = 1;
        while (unfinished > 1e-14) {
            double[][][] next = new double[2][target + 1][target + 1];
            unfinished = 0;
            for (int a = 0; a < target; a++) {
                for (int b = 0; b < target; b++) {
                    double receive = now[0][a][b], serve = now[1][a][b];
                    next[1][a + 1][b] += serve * skill;
                    next[0][a][b] += serve * (1 - skill);
                    next[1][a][b] += receive * skill;
                    next[0][a][b + 1] += receive * (1 - skill);
                    unfinished += receive + serve;
                }
            }
            for (double chance : next[1][target]) won += chance;
            now = next;
        }
        return won;
    }
}
