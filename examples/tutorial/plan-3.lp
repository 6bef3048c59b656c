\ Instance 3 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 4.
Maximize
 obj: + 17 x1 + 31 x2 + 32 x3 + 27 x4 + 20 x5 + 22 x6 + 8 x7 + 32 x8
Subject To
 cap1: + 13 x1 + 24 x2 + 22 x3 + 18 x4 + 10 x5 + 27 x6 + 1 x7 + 22 x8 <= 68
 cap2: + 15 x1 + 22 x2 + 22 x3 + 25 x4 + 25 x5 + 5 x6 + 13 x7 + 24 x8 <= 75
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
