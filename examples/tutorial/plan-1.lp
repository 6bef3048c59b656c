\ Instance 1 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 1.
Maximize
 obj: + 20 x1 + 17 x2 + 19 x3 + 12 x4 + 27 x5 + 7 x6 + 33 x7 + 26 x8
Subject To
 cap1: + 1 x1 + 1 x2 + 15 x3 + 1 x4 + 14 x5 + 2 x6 + 30 x7 + 21 x8 <= 42
 cap2: + 21 x1 + 17 x2 + 18 x3 + 15 x4 + 26 x5 + 8 x6 + 27 x7 + 21 x8 <= 76
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
