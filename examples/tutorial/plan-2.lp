\ Instance 2 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 1.
Maximize
 obj: + 25 x1 + 11 x2 + 21 x3 + 22 x4 + 18 x5 + 16 x6 + 14 x7 + 28 x8
Subject To
 cap1: + 25 x1 + 16 x2 + 23 x3 + 17 x4 + 23 x5 + 8 x6 + 2 x7 + 29 x8 <= 71
 cap2: + 10 x1 + 3 x2 + 3 x3 + 19 x4 + 3 x5 + 16 x6 + 6 x7 + 24 x8 <= 42
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
