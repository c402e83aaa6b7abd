signature: String hang(char[] flags, char first)
limits: {time: 2s, memory: 256MB}
statement: |
  Hang flags along a line so that no two neighbours share a colour.

  Each element of `flags` is the colour of one flag: `B` for blue, `G` for
  green, `R` for red or `W` for white. Every flag must be used, and the
  line must begin with a flag of the colour `first`.

  Return the colours in the order in which they hang. If there are several
  such orders, any will do. If there is none, return the empty string.
constraints:
  flags: {length: 1..50, each: {chars: BGRW}}
  first: {chars: BGRW}
cases:
  - args: [[R, R, B], R]
    expect: RBR
  - args: [[R, R, B], B]
    expect: ""
    note: the two red flags would be neighbours
  - args: [[B, G, R, W], G]
    expect: GBRW
    note: any of the six orders that begin with G will do
  - args: [[W], G]
    expect: ""
    note: there is no green flag to begin with
  - args: [[B, B, G, W, W, W], B]
    expect: BWBWGW
    note: every other flag has to be white
