\ Instance 5 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 4.
Maximize
 obj: + 19 x1 + 29 x2 + 18 x3 + 16 x4 + 18 x5 + 18 x6 + 10 x7 + 25 x8
Subject To
 cap1: + 2 x1 + 16 x2 + 5 x3 + 13 x4 + 8 x5 + 17 x6 + 12 x7 + 8 x8 <= 40
 cap2: + 21 x1 + 25 x2 + 27 x3 + 13 x4 + 18 x5 + 7 x6 + 5 x7 + 29 x8 <= 72
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
