signature: int cardsLeft(String deck)
source: TopCoder
limits: {time: 2s, memory: 256MB}
statement: |
  Count the cards that survive a game of patience.

  The cards of `deck` lie in a ring, in the order given, so the last is next to the first. A character stands for a
  card's rank, and a rank may occur any number of times.

  | card  | `A` | `2` to `9` | `T` | `J` | `Q` | `K` |
  |-------|-----|------------|-----|-----|-----|-----|
  | value | 1   | the digit  | 10  | 11  | 12  | 13  |

  A move takes away either one king, or two neighbours whose values total 13. The ring then closes over the gap,
  which can make new neighbours. Moves are made for as long as there is one.

  Return how many cards the ring holds at the end. The choice of moves has no effect on that number: in `38582` the
  5 can leave with either 8, and `382` is the result both ways.
constraints:
  deck: {length: 10..50, chars: A2-9TJQK}
cases:
  - args: [KKKKKKKKKK]
    expect: 0
    note: a deck of kings vanishes
  - args: [KKKKKAQT23]
    expect: 1
    note: the kings go, then A with Q, then T with 3 across the ends; the 2 stays
  - args: [KKKKATQ23J]
    expect: 6
    note: no two neighbours total 13, so just the four kings go
  - args: [AT68482AK6875QJ5K9573Q]
    expect: 4
    note: 6, 8, 7 and 5 survive
  - args: [AQK262362TKKAQ6262437892KTTJA332]
    expect: 24
  - args: [KTQ55662JJ3KAAKK2235QKKAK253525KKJKKT]
    expect: 22
  - args: [J92J43KT5T879QA2QK3]
    expect: 9
  - args: [7879J4JQK24Q46K2A3TQ7T4256632TQ738JA6KA8K959J5T895]
    expect: 42
  - args: [A8929JTAQ6J247759TKK5K3K947JQA284Q4256Q36587T6833A]
    expect: 30
  - args: [AJJTKK29T883J2JJT9329JAJJTJKK2JTJKQQ88TJ2A]
    expect: 31
  - args: [AT26532AQJT87J3Q]
    expect: 0
  - args: [AKKKQAATT8AAAQ9A9ATQ]
    expect: 11
  - args: ["26834658972634985629856986587465872987369535"]
    expect: 28
  - args: [AQKTQKATQAKTKTQTQTAKTQKATQKATQ]
    expect: 13
  - args: [A23456789TJQA23456789TJQ]
    expect: 0
  - args: ["553553553553"]
    expect: 12
  - args: [AQTKKKKKKQ]
    expect: 2
  - args: [TTTTTTTTTTT3TTT3]
    expect: 12
  - args: ["4454454454"]
    expect: 10
  - args: [AKKKKKKKKKT3JJ]
    expect: 3
