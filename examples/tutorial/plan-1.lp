\ Instance 1 of knapsack, m = 2, n = 8, bound = 1, continuous = 0, seed = 4.
Maximize
 obj: + 25 x1 + 23 x2 + 14 x3 + 15 x4 + 29 x5 + 21 x6 + 29 x7 + 23 x8
Subject To
 cap1: + 27 x1 + 25 x2 + 5 x3 + 21 x4 + 24 x5 + 26 x6 + 25 x7 + 10 x8 <= 81
 cap2: + 17 x1 + 20 x2 + 5 x3 + 8 x4 + 21 x5 + 11 x6 + 19 x7 + 26 x8 <= 63
Binary
 x1 x2 x3 x4 x5 x6 x7 x8
End
