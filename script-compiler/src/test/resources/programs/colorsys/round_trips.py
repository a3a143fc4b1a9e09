import colorsys

for colour in ((0, 0, 0), (1, 1, 1), (1, 0, 0), (0.2, 0.4, 0.4), (0.9, 0.1, 0.6), (0.3, 0.8, 0.1)):
    for there, back in ((colorsys.rgb_to_hsv, colorsys.hsv_to_rgb), (colorsys.rgb_to_hls, colorsys.hls_to_rgb), (colorsys.rgb_to_yiq, colorsys.yiq_to_rgb)):
        print([f"{part:z.12f}" for part in (*there(*colour), *back(*there(*colour)))])
