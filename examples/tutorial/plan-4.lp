\ Instance 4 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 4.
Maximize
 obj: + 31 x1 + 33 x2 + 5 x3 + 19 x4 + 20 x5 + 12 x6 + 26 x7 + 23 x8
Subject To
 cap1: + 27 x1 + 28 x2 + 8 x3 + 12 x4 + 12 x5 + 2 x6 + 7 x7 + 2 x8 <= 49
 cap2: + 29 x1 + 19 x2 + 1 x3 + 16 x4 + 10 x5 + 10 x6 + 28 x7 + 25 x8 <= 69
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
