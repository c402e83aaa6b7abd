signature: int[][] find(int islands, int[][] ferries)
limits: {time: 2s, memory: 256MB}
order: any
statement: |
  Find the ferries that an archipelago cannot do without.

  The islands are numbered from 0 to `islands` - 1. Each element of
  `ferries` names the two islands between which one ferry sails, in both
  directions. Several ferries may join the same two islands. At present,
  one can travel from any island to any other.

  A ferry is a lifeline if that would no longer be so were it alone to stop
  sailing. Return the lifelines in any order, each written as it is in
  `ferries`.
constraints:
  islands: 2..50
  ferries: {length: islands-1..100, each: {length: 2, each: 0..islands-1, distinct: true}}
unchecked:
  - every island can be reached from every other
cases:
  - args: [3, [[0, 1], [2, 1]]]
    expect: [[0, 1], [2, 1]]
    note: in a chain, every ferry is a lifeline
  - args: [3, [[0, 1], [1, 2], [2, 0]]]
    expect: []
    note: in a ring, there is always the other way round
  - args: [6, [[0, 1], [1, 2], [2, 0], [3, 2], [3, 4], [4, 5], [5, 3]]]
    expect: [[3, 2]]
    note: one ferry joins two rings
  - args: [4, [[0, 1], [1, 2], [2, 1], [2, 3]]]
    expect: [[0, 1], [2, 3]]
    note: either ferry between 1 and 2 can stand in for the other
