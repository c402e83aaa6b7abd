signature: int[] scoring(String[] cards, int numPlayers)
source: TopCoder SRM 142
limits: {time: 2s, memory: 256MB}
statement: |
  Work out the final scores of a knock-out card game.

  `numPlayers` people sit in a ring, numbered clockwise from 0. They play one round for each string of `cards`, in
  order. The string is that round's deck, with the top card first. Decks may differ in size, and a deck may hold any
  number of copies of a card.

  | card  | `T` | `A`, `J` | `Q` | `K` | `2` to `9` |
  |-------|-----|----------|-----|-----|------------|
  | value | 0   | 1        | 2   | 3   | the digit  |

  A round opens with everybody in and a shared counter at 1. On a turn, a player draws the top card. If its value is
  the counter's last digit, that player is out for the rest of the round (a "lamb") and the counter goes back to 1.
  Otherwise the counter goes up by one. Then the first of these that applies happens:

  1. If the deck is empty, the round ends and everybody still in scores 1, even if that is a single player.
  2. If just one player is still in, the round ends and that player scores `numPlayers`.
  3. The turn moves clockwise to the nearest player still in.

  Player 0 opens the first round. Each later round is opened by whoever drew the last card of the round before, even
  if that card put them out.

  Scores start at 0. Return the `numPlayers` totals, player 0's first.
constraints:
  cards: {length: 0..50, each: {length: 1..50, chars: A2-9TJQK}}
  numPlayers: 2..10
cases:
  - args: [[T694A, Q2345], 2]
    expect: [2, 2]
    note: player 1 falls to the 4, so opens the second round, where player 0 falls to the 2
  - args: [[T6945983QK, Q7384535TJ], 3]
    expect: [3, 1, 1]
    note: players 1 and 2 outlast the first deck; player 0 wins the second round outright
  - args: [[KJQT9867543A2], 4]
    expect: [1, 1, 1, 1]
    note: nobody is ever out
  - args: [[459928TJQ2K78396553A6, 9234AT3JKQ, 3322455AA88KK57], 4]
    expect: [2, 5, 2, 1]
  - args: [["98764", T232], 3]
    expect: [2, 1, 1]
    note: the second deck empties just as one player remains, which is worth 1 point and not 3
