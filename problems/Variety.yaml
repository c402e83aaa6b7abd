signature: long total(String tune)
limits: {time: 1s, memory: 256MB}
statement: |
  Measure how varied a tune is.

  Each letter of `tune` is a note. A passage is a run of one or more
  consecutive notes, and its variety is the number of different letters in
  it. Passages that start or end at different places count separately, even
  if they sound the same.

  Return the sum of the varieties of all passages.
constraints:
  tune: {length: 1..50000, chars: a-z}
cases:
  - args: [aba]
    expect: 9
    note: the three single notes have variety 1; ab, ba and aba have 2
  - args: [z]
    expect: 1
  - args: [aaaa]
    expect: 10
    note: ten passages, each with one letter
  - args: [abcd]
    expect: 20
    note: no note repeats, so a passage's variety is its length
  - args: [ccggaagffeeddc]
    expect: 323
  - args: [thequickbrownfoxjumpsoverthelazydog]
    expect: 6829
