import cycle_b
name = "a"
