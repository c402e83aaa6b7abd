dialect: leetcode
signature: "def rollUp(self, root: Optional[TreeNode]) -> None"
result: root
source: this project, in LeetCode's style
statement: |
  Each node of a binary tree holds the profit of one office of a company, and
  its children are the offices that report to it.

  Change the tree in place, so that each node holds the total of its own profit
  and that of every office below it.
constraints:
  root: {length: 0..300, each: -1000..1000}
cases:
  - args: [[1, 2, 3, null, 4]]
    expect: [10, 6, 3, null, 4]
  - args: [[5, null, -5, 1]]
    expect: [1, null, -4, 1]
  - args: [[]]
    expect: []
