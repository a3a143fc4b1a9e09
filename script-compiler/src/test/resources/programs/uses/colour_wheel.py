import colorsys
import math

for step in range(8):
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(step / 8, 0.8, 1))
    angle = math.radians(45 * step)
    print(f"#{red:02x}{green:02x}{blue:02x} ({100 * math.cos(angle):z.3f}, {100 * math.sin(angle):z.3f})")
