class Tide:
    level = "high"
