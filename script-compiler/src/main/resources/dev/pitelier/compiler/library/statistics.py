"""Averages, spreads and relations. Sums are exact, and only the result is rounded."""

import math as _math
import random as _random
from collections import Counter as _Counter
from collections import namedtuple as _namedtuple

LinearRegression = _namedtuple("LinearRegression", "slope intercept")


class StatisticsError(ValueError):
    pass


def _enough(data, needed, complaint):
    data = list(data)
    if len(data) < needed:
        raise StatisticsError(complaint)
    return data


def _not_finite(data):
    """The sum of the infinities and NaNs in the data, which is false if there are none."""
    return sum([x for x in data if isinstance(x, float) and not _math.isfinite(x)])


def _ratios(data):
    for x in data:
        if not hasattr(x, "as_integer_ratio"):
            raise TypeError(f"can't convert type '{type(x).__name__}' to numerator/denominator")
    return [x.as_integer_ratio() for x in data]


def _over_one_denominator(data):
    ratios = _ratios(data)
    common = _math.lcm(*{bottom for _, bottom in ratios})
    return [top * (common // bottom) for top, bottom in ratios], common


def _like(data, top, bottom):
    """A ratio as the same kind of number as the data, where it can be."""
    others = [x for x in data if not isinstance(x, int)]
    if not others:
        return top / bottom if top % bottom else top // bottom
    if any(isinstance(x, float) for x in others):
        return top / bottom
    return type(others[0])(top) / bottom


def mean(data):
    data = _enough(data, 1, "mean requires at least one data point")
    if special := _not_finite(data):
        return special
    tops, bottom = _over_one_denominator(data)
    return _like(data, sum(tops), bottom * len(data))


def fmean(data, weights=None):
    if weights is None:
        data = _enough(data, 1, "fmean requires at least one data point")
        return _math.fsum(data) / len(data)
    data, weights = list(data), list(weights)
    if len(data) != len(weights):
        raise StatisticsError("data and weights must be the same length")
    if not (total := _math.fsum(weights)):
        raise StatisticsError("sum of weights must be non-zero")
    return _math.sumprod(data, weights) / total


def geometric_mean(data):
    data = list(data)
    if not data or min(data) <= 0:
        raise StatisticsError("geometric mean requires a non-empty dataset containing positive numbers")
    return _math.exp(fmean(map(_math.log, data)))


def harmonic_mean(data, weights=None):
    data = _enough(data, 1, "harmonic_mean requires at least one data point")
    shares = [1] * len(data) if weights is None else list(weights)
    if len(shares) != len(data):
        raise StatisticsError("Number of weights does not match data size")
    if min(data + shares) < 0:
        raise StatisticsError("harmonic mean does not support negative values")
    if len(data) == 1 and weights is None:
        return data[0]
    if any(share and not x for share, x in zip(shares, data, strict=True)):
        return 0
    inverses = [share / x if share else 0 for share, x in zip(shares, data, strict=True)]
    tops, bottom = _over_one_denominator(inverses)
    if sum(tops) <= 0:
        raise StatisticsError("Weighted sum must be positive")
    share_tops, share_bottom = _over_one_denominator(shares)
    return _like(inverses, sum(share_tops) * bottom, share_bottom * sum(tops))


def _ordered(data):
    return sorted(_enough(data, 1, "no median for empty data"))


def median(data):
    data = _ordered(data)
    middle, odd = divmod(len(data), 2)
    return data[middle] if odd else (data[middle - 1] + data[middle]) / 2


def median_low(data):
    data = _ordered(data)
    return data[(len(data) - 1) // 2]


def median_high(data):
    data = _ordered(data)
    return data[len(data) // 2]


def median_grouped(data, interval=1.0):
    data = _ordered(data)
    middle = data[len(data) // 2]
    return middle - interval / 2.0 + interval * (len(data) / 2 - data.index(middle)) / data.count(middle)


def multimode(data):
    counts = _Counter(iter(data))
    most = max(counts.values(), default=0)
    return [value for value in counts if counts[value] == most]


def mode(data):
    return _enough(multimode(data), 1, "no mode for empty data")[0]


def quantiles(data, *, n=4, method="exclusive"):
    if n < 1:
        raise StatisticsError("n must be at least 1")
    data = sorted(_enough(data, 2, "must have at least two data points"))
    if method not in ("exclusive", "inclusive"):
        raise ValueError(f"Unknown method: {method!r}")
    cuts = []
    for cut in range(1, n):
        # The cut's index in the data, times n.
        place = cut * (len(data) - 1) if method == "inclusive" else cut * (len(data) + 1) - n
        below = min(max(place // n, 0), len(data) - 2)
        beyond = place - below * n
        cuts.append((data[below] * (n - beyond) + data[below + 1] * beyond) / n)
    return cuts


def _root(top, bottom):
    """The float nearest to the square root of a ratio."""
    shift = max(0, 60 - (top.bit_length() - bottom.bit_length()) // 2)
    scaled, rest = divmod(top << (2 * shift), bottom)
    root = _math.isqrt(scaled)
    return (2 * root + bool(rest or root * root != scaled)) / (2 << shift)


def _spread(name, data, centre, lost_freedom):
    amount = "two data points" if lost_freedom else "one data point"
    data = _enough(data, 1 + lost_freedom, f"{name} requires at least {amount}")
    if centre is not None:
        data = [(x - centre) * (x - centre) for x in data]
    if special := _not_finite(data):
        return special
    tops, bottom = _over_one_denominator(data)
    top = sum(tops)
    if centre is None:
        top, bottom = len(data) * sum([x * x for x in tops]) - top * top, len(data) * bottom * bottom
    bottom *= len(data) - lost_freedom
    return _root(top, bottom) if name.endswith("stdev") else _like(data, top, bottom)


def variance(data, xbar=None):
    return _spread("variance", data, xbar, 1)


def pvariance(data, mu=None):
    return _spread("pvariance", data, mu, 0)


def stdev(data, xbar=None):
    return _spread("stdev", data, xbar, 1)


def pstdev(data, mu=None):
    return _spread("pstdev", data, mu, 0)


def _check_pairs(name, x, y):
    if len(x) != len(y):
        raise StatisticsError(f"{name} requires that both inputs have same number of data points")
    _enough(x, 2, f"{name} requires at least two data points")


def _centred(data):
    centre = fmean(data)
    return [x - centre for x in data]


def _ranks(data):
    """Each value's place in the order. Equal values share the mean of their places."""
    first, last = {}, {}
    for place, value in enumerate(sorted(data), 1):
        first.setdefault(value, place)
        last[value] = place
    return [(first[value] + last[value]) / 2 for value in data]


def covariance(x, y, /):
    _check_pairs("covariance", x, y)
    return _math.sumprod(_centred(x), _centred(y)) / (len(x) - 1)


def correlation(x, y, /, *, method="linear"):
    _check_pairs("correlation", x, y)
    if method not in ("linear", "ranked"):
        raise ValueError(f"Unknown method: {method!r}")
    x, y = [_centred(_ranks(data) if method == "ranked" else data) for data in (x, y)]
    scale = _math.sqrt(_math.sumprod(x, x) * _math.sumprod(y, y))
    if not scale:
        raise StatisticsError("at least one of the inputs is constant")
    return _math.sumprod(x, y) / scale


def linear_regression(x, y, /, *, proportional=False):
    _check_pairs("linear regression", x, y)
    across, up = (x, y) if proportional else (_centred(x), _centred(y))
    if not (squares := _math.sumprod(across, across)):
        raise StatisticsError("x is constant")
    slope = float(_math.sumprod(across, up)) / squares
    return LinearRegression(slope, 0.0 if proportional else fmean(y) - slope * fmean(x))


def _upper_tail(z):
    return _math.erfc(z / _math.sqrt(2.0)) / 2


class NormalDist:
    def __init__(self, mu=0.0, sigma=1.0):
        if sigma < 0:
            raise StatisticsError("sigma must be non-negative")
        self._parameters = float(mu), float(sigma)

    mean = median = mode = property(lambda self: self._parameters[0])
    stdev = property(lambda self: self._parameters[1])
    variance = property(lambda self: self.stdev * self.stdev)

    @classmethod
    def from_samples(cls, data):
        data = list(data)
        return cls(mean(data), stdev(data))

    def samples(self, n, *, seed=None):
        source = _random if seed is None else _random.Random(seed)
        return [source.gauss(*self._parameters) for _ in range(n)]

    def _offset(self, x, caller):
        if not self.stdev:
            raise StatisticsError(f"{caller}() not defined when sigma is zero")
        return x - self.mean

    def zscore(self, x):
        return self._offset(x, "zscore") / self.stdev

    def pdf(self, x):
        offset = self._offset(x, "pdf")
        return _math.exp(offset * offset / (-2.0 * self.variance)) / _math.sqrt(_math.tau * self.variance)

    def cdf(self, x):
        return (1.0 + _math.erf(self._offset(x, "cdf") / (self.stdev * _math.sqrt(2.0)))) / 2

    def inv_cdf(self, p):
        if not 0 < p < 1:
            raise StatisticsError("p must be in the range 0.0 < p < 1.0")
        # Newton's method on the logarithm of the tail, which is concave, so that it cannot overshoot from here.
        tail = min(p, 1 - p)
        z = _math.sqrt(-2 * _math.log(2 * tail))
        for _ in range(8):
            z += _math.log(_upper_tail(z) / tail) * _upper_tail(z) / NormalDist().pdf(z)
        return self.mean + _math.copysign(z, p - 0.5) * self.stdev

    def quantiles(self, n=4):
        return [self.inv_cdf(cut / n) for cut in range(1, n)]

    def overlap(self, other):
        """The area that lies under both curves."""
        narrow, wide = sorted((self, other), key=lambda curve: (curve.stdev, curve.mean))
        gap = abs(narrow._offset(wide.mean, "overlap"))
        widening = wide.variance - narrow.variance
        if not widening:
            return 2 * _upper_tail(gap / (2 * narrow.stdev))
        centre = (narrow.mean * wide.variance - wide.mean * narrow.variance) / widening
        reach = _math.sqrt(gap * gap + widening * _math.log(wide.variance / narrow.variance))
        reach *= narrow.stdev * wide.stdev / widening
        return 1.0 - sum([abs(narrow.cdf(x) - wide.cdf(x)) for x in (centre - reach, centre + reach)])

    def __add__(self, other):
        if isinstance(other, NormalDist):
            return NormalDist(self.mean + other.mean, _math.hypot(self.stdev, other.stdev))
        return NormalDist(self.mean + other, self.stdev)

    def __mul__(self, factor):
        return NormalDist(self.mean * factor, self.stdev * abs(factor))

    def __truediv__(self, divisor):
        return NormalDist(self.mean / divisor, self.stdev / abs(divisor))

    def __sub__(self, other):
        return self + -other

    def __rsub__(self, other):
        return -self + other

    def __neg__(self):
        return self * -1

    def __pos__(self):
        return self * 1

    __radd__, __rmul__ = __add__, __mul__

    def __eq__(self, other):
        return self._parameters == other._parameters if isinstance(other, NormalDist) else NotImplemented

    def __hash__(self):
        return hash(self._parameters)

    def __repr__(self):
        return f"{type(self).__name__}(mu={self.mean!r}, sigma={self.stdev!r})"
