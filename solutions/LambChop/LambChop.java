public class LambChop {
    public int[] scoring(String[] cards, int numPlayers) {
        int[] scores = new int[numPlayers];
        int player = 0;
        for (String deck : cards) {
            boolean[] lamb = new boolean[numPlayers];
            int left = numPlayers, counter = 1, prize = 0;
            for (int at = 0; prize == 0; at++) {
                if (value(deck.charAt(at)) == counter % 10) {
                    lamb[player] = true;
                    left--;
                    counter = 1;
                } else {
                    counter++;
                }
                if (at + 1 == deck.length()) {
                    prize = 1;
                } else if (left == 1) {
                    prize = numPlayers;
                } else {
                    do player = (player + 1) % numPlayers;
                    while (lamb[player]);
                }
            }
            for (int other = 0; other < numPlayers; other++) {
                if (!lamb[other]) scores[other] += prize;
            }
        }
        return scores;
    }

    private static int value(char card) {
        return ("A23456789TJQK".indexOf(card) + 1) % 10;
    }
}
