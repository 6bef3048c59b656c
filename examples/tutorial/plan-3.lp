\ Instance 3 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 1.
Maximize
 obj: + 25 x1 + 23 x2 + 19 x3 + 17 x4 + 24 x5 + 28 x6 + 19 x7 + 19 x8
Subject To
 cap1: + 29 x1 + 11 x2 + 2 x3 + 9 x4 + 8 x5 + 7 x6 + 29 x7 + 21 x8 <= 58
 cap2: + 1 x1 + 22 x2 + 23 x3 + 8 x4 + 28 x5 + 29 x6 + 7 x7 + 5 x8 <= 61
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
