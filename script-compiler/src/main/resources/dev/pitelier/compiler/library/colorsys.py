"""Conversions between RGB and the HSV, HLS and YIQ colour systems. Values run from 0 to 1."""

ONE_THIRD = 1 / 3
ONE_SIXTH = 1 / 6
TWO_THIRD = 2 / 3


def _hue(r, g, b, brightest, spread):
    red, green, blue = [(brightest - channel) / spread for channel in (r, g, b)]
    if r == brightest:
        sixths = blue - green
    elif g == brightest:
        sixths = 2.0 + red - blue
    else:
        sixths = 4.0 + green - red
    return sixths / 6.0 % 1.0


def rgb_to_hsv(r, g, b):
    brightest = max(r, g, b)
    spread = brightest - min(r, g, b)
    if spread == 0:
        return 0.0, 0.0, brightest
    return _hue(r, g, b, brightest, spread), spread / brightest, brightest


def hsv_to_rgb(h, s, v):
    if s == 0:
        return v, v, v
    sector = int(h * 6.0)
    along = h * 6.0 - sector
    low = v * (1.0 - s)
    # One channel's level in each of the six sectors. The others follow a third of a turn apart.
    levels = (v, v * (1.0 - s * along), low, low, v * (1.0 - s * (1.0 - along)), v)
    return levels[sector % 6], levels[(sector + 4) % 6], levels[(sector + 2) % 6]


def rgb_to_hls(r, g, b):
    brightest, darkest = max(r, g, b), min(r, g, b)
    spread = brightest - darkest
    lightness = (brightest + darkest) / 2.0
    if spread == 0:
        return 0.0, lightness, 0.0
    room = brightest + darkest if lightness <= 0.5 else 2.0 - brightest - darkest
    return _hue(r, g, b, brightest, spread), lightness, spread / room


def _level(darkest, brightest, hue):
    if hue >= TWO_THIRD:
        return darkest
    if ONE_SIXTH <= hue < 0.5:
        return brightest
    return darkest + (brightest - darkest) * (hue if hue < ONE_SIXTH else TWO_THIRD - hue) * 6.0


def hls_to_rgb(h, l, s):  # noqa: E741 - the name is public
    if s == 0:
        return l, l, l
    brightest = l * (1.0 + s) if l <= 0.5 else l + s - l * s
    return tuple([_level(2.0 * l - brightest, brightest, hue % 1.0) for hue in (h + ONE_THIRD, h, h - ONE_THIRD)])


def rgb_to_yiq(r, g, b):
    luma = 0.30 * r + 0.59 * g + 0.11 * b
    red, blue = r - luma, b - luma
    return luma, 0.74 * red - 0.27 * blue, 0.48 * red + 0.41 * blue


def yiq_to_rgb(y, i, q):
    inverse = (
        (0.9468822170900693, 0.6235565819861433),
        (-0.27478764629897834, -0.6356910791873801),
        (-1.1085450346420322, 1.7090069284064666),
    )
    return tuple([min(max(y + of_i * i + of_q * q, 0.0), 1.0) for of_i, of_q in inverse])
