signature: double winChance(double skill, int target, int mine, int theirs, boolean serving)
limits: {time: 2s, memory: 256MB}
statement: |
  Find your chance of winning a game in which only the server can score.

  You win each rally with probability `skill`, whoever serves and whatever
  came before. A server who wins the rally scores a point and serves again.
  A server who loses it hands over the serve, and nobody scores. The first
  player to reach `target` points wins the game.

  You have `mine` points and your opponent has `theirs`. The next serve is
  yours if `serving` is true. Return the probability that you win the game.
constraints:
  skill: 0..1
  target: 1..25
  mine: 0..target-1
  theirs: 0..target-1
cases:
  - args: [0.5, 1, 0, 0, true]
    expect: 0.6666666666666666
    note: you win at once with chance 1/2, and are back where you began with chance 1/4
  - args: [0.5, 1, 0, 0, false]
    expect: 0.3333333333333333
    note: the same game, seen from the other side
  - args: [1, 25, 0, 24, false]
    expect: 1
    note: you never lose a rally
  - args: [0, 9, 8, 0, true]
    expect: 0
  - args: [0.45, 15, 10, 7, false]
    expect: 0.5020084636321668
