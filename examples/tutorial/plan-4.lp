\ Instance 4 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 1.
Maximize
 obj: + 30 x1 + 30 x2 + 12 x3 + 27 x4 + 28 x5 + 15 x6 + 10 x7 + 29 x8
Subject To
 cap1: + 27 x1 + 23 x2 + 6 x3 + 24 x4 + 22 x5 + 4 x6 + 2 x7 + 25 x8 <= 66
 cap2: + 29 x1 + 18 x2 + 15 x3 + 12 x4 + 30 x5 + 9 x6 + 11 x7 + 19 x8 <= 71
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
