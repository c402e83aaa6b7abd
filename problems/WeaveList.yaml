dialect: leetcode
signature: ListNode weave(ListNode head)
source: this project, in LeetCode's style
statement: |
  A queue at a ticket window is a linked list. To be fair to latecomers, the
  clerk serves the first person, then the last, then the second, then the last
  but one, and so on.

  Relink the list into the order of serving, and return its head.
constraints:
  head: {length: 0..500, each: -1000..1000}
cases:
  - args: [[1, 2, 3, 4, 5]]
    expect: [1, 5, 2, 4, 3]
  - args: [[7, 7, 8, 9]]
    expect: [7, 9, 7, 8]
  - args: [[]]
    expect: []
    note: nobody is waiting
