\ Instance 2 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 4.
Maximize
 obj: + 12 x1 + 11 x2 + 13 x3 + 24 x4 + 12 x5 + 29 x6 + 14 x7 + 16 x8
Subject To
 cap1: + 8 x1 + 8 x2 + 11 x3 + 25 x4 + 9 x5 + 22 x6 + 7 x7 + 11 x8 <= 50
 cap2: + 8 x1 + 9 x2 + 4 x3 + 15 x4 + 14 x5 + 18 x6 + 9 x7 + 9 x8 <= 43
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
