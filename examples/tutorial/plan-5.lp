\ Instance 5 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 1.
Maximize
 obj: + 19 x1 + 31 x2 + 28 x3 + 19 x4 + 14 x5 + 19 x6 + 23 x7 + 19 x8
Subject To
 cap1: + 11 x1 + 30 x2 + 21 x3 + 9 x4 + 7 x5 + 6 x6 + 14 x7 + 30 x8 <= 64
 cap2: + 19 x1 + 30 x2 + 30 x3 + 14 x4 + 14 x5 + 18 x6 + 12 x7 + 5 x8 <= 71
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
