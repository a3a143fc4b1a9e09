"""Random numbers. A seed gives the same sequence as in CPython."""

import math as _math

import _random

_MASK_64 = (1 << 64) - 1


def _whole(number):
    if type(number) is int:
        return number
    if not hasattr(type(number), "__index__"):
        raise TypeError(f"'{type(number).__name__}' object cannot be interpreted as an integer")
    return int(number.__index__())


def _running_totals(numbers):
    totals = []
    for number in numbers:
        totals.append(totals[-1] + number if totals else number)
    return totals


def _slot(totals, value):
    """The first index whose total is above the value, or the last index."""
    low, high = 0, len(totals) - 1
    while low < high:
        middle = (low + high) // 2
        if value < totals[middle]:
            high = middle
        else:
            low = middle + 1
    return low


def _root_fraction(prime, degree):
    """The first 64 bits after the point of a prime's square or cube root."""
    target = prime << (64 * degree)
    root = 1 << 69
    while root**degree > target:
        root = ((degree - 1) * root + target // root ** (degree - 1)) // degree
    return root & _MASK_64


def _turns(word, *counts):
    mixed = 0
    for count in counts:
        mixed ^= word >> count | word << (64 - count)
    return mixed & _MASK_64


def _sha512(data):
    """CPython folds this digest into a seed that is text."""
    primes = [n for n in range(2, 410) if all(n % d for d in range(2, min(n, 21)))]
    constants = [_root_fraction(prime, 3) for prime in primes]
    state = [_root_fraction(prime, 2) for prime in primes[:8]]
    padded = data + b"\x80" + bytes((111 - len(data)) % 128) + (8 * len(data)).to_bytes(16)
    for block in range(0, len(padded), 128):
        words = [int.from_bytes(padded[at : at + 8]) for at in range(block, block + 128, 8)]
        while len(words) < 80:
            far, near = words[-15], words[-2]
            mixed = (_turns(far, 1, 8) ^ far >> 7) + (_turns(near, 19, 61) ^ near >> 6)
            words.append((mixed + words[-16] + words[-7]) & _MASK_64)
        a, b, c, d, e, f, g, h = state
        for word, constant in zip(words, constants, strict=True):
            first = h + _turns(e, 14, 18, 41) + (e & f ^ ~e & g) + constant + word
            second = _turns(a, 28, 34, 39) + (a & b ^ a & c ^ b & c)
            a, b, c, d, e, f, g, h = (first + second) & _MASK_64, a, b, c, (d + first) & _MASK_64, e, f, g
        state = [(old + new) & _MASK_64 for old, new in zip(state, (a, b, c, d, e, f, g, h), strict=True)]
    return b"".join([word.to_bytes(8) for word in state])


class Random(_random.Random):
    """A generator with its own state. Without a seed, it takes one from the run's."""

    VERSION = 3

    def __init__(self, x=None):
        self.seed(x)

    def __init_subclass__(cls, /, **options):
        super().__init_subclass__(**options)
        if "getrandbits" in cls.__dict__:
            cls._below = Random._below_from_bits
        elif "random" in cls.__dict__:
            cls._below = Random._below_from_floats

    def _below_from_bits(self, limit):
        while True:
            drawn = self.getrandbits(limit.bit_length())
            if drawn < limit:
                return drawn

    def _below_from_floats(self, limit):
        span = 1 << 53
        if limit >= span:
            return _math.floor(self.random() * limit)
        fair = (span - span % limit) / span
        while True:
            drawn = self.random()
            if drawn < fair:
                return _math.floor(drawn * span) % limit

    def seed(self, a=None, version=2):
        if isinstance(a, (str, bytes, bytearray)):
            if version != 2:
                raise NotImplementedError("only version 2 of seeding with text is available")
            data = a.encode() if isinstance(a, str) else bytes(a)
            a = int.from_bytes(data + _sha512(data))
        elif isinstance(a, float):
            a = hash(a) & _MASK_64
        elif a is not None and not isinstance(a, int):
            raise TypeError("The only supported seed types are: None,\nint, float, str, bytes, and bytearray.")
        super().seed(a)
        self.gauss_next = None

    def getstate(self):
        return self.VERSION, super().getstate(), self.gauss_next

    def setstate(self, state):
        if state[0] != self.VERSION:
            raise ValueError(f"state with version {state[0]} passed to Random.setstate() of version {self.VERSION}")
        super().setstate(state[1])
        self.gauss_next = state[2]

    def __getstate__(self):
        return self.getstate()

    def __setstate__(self, state):
        self.setstate(state)

    def __reduce__(self):
        return type(self), (), self.getstate()

    def randbytes(self, n):
        return self.getrandbits(8 * n).to_bytes(n, "little")

    def randrange(self, start, stop=None, step=1):
        """A random item of range(start, stop, step)."""
        if stop is None:
            count = _whole(start)
            if step != 1:
                raise TypeError("Missing a non-None stop argument")
            if count <= 0:
                raise ValueError("empty range for randrange()")
            return self._below(count)
        start, stop, step = _whole(start), _whole(stop), _whole(step)
        if step == 0:
            raise ValueError("zero step for randrange()")
        count = -((start - stop) // step)
        if count <= 0:
            raise ValueError(f"empty range in randrange({start}, {stop}{'' if step == 1 else f', {step}'})")
        return start + step * self._below(count)

    def randint(self, a, b):
        """A random integer from a to b, both included."""
        if type(a) is int and type(b) is int and a <= b:
            return a + self._below(b - a + 1)
        return self.randrange(a, b + 1)

    def choice(self, seq):
        """A random item of a sequence."""
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(len(seq))]

    def shuffle(self, x):
        """Puts a list in random order, in place."""
        for last in range(len(x) - 1, 0, -1):
            other = self._below(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population, k, *, counts=None):
        """A list of k items from different places of a sequence."""
        if isinstance(population, dict) or not hasattr(population, "__getitem__"):
            raise TypeError("Population must be a sequence.  For dicts or sets, use sorted(d).")
        size = len(population)
        if counts is None:
            return [population[at] for at in self._distinct(size, k)]
        totals = _running_totals(counts)
        if len(totals) != size:
            raise ValueError("The number of counts does not match the population")
        if not isinstance(totals[-1], int):
            raise TypeError("Counts must be integers")
        if totals[-1] <= 0:
            raise ValueError("Total of counts must be greater than zero")
        return [population[_slot(totals, at)] for at in self._distinct(totals[-1], k)]

    def _distinct(self, size, count):
        if not 0 <= count <= size:
            raise ValueError("Sample larger than population or is negative")
        # CPython changes method at this size, and the two methods give different sequences.
        if size > 21 + (4 ** _math.ceil(_math.log(3 * count, 4)) if count > 5 else 0):
            drawn = {}
            for done in range(count):
                while len(drawn) == done:
                    drawn[self._below(size)] = None
            return list(drawn)
        unused = list(range(size))
        drawn = []
        for _ in range(count):
            at = self._below(len(unused))
            drawn.append(unused[at])
            unused[at] = unused[-1]
            unused.pop()
        return drawn

    def choices(self, population, weights=None, *, cum_weights=None, k=1):
        """A list of k items, with repeats, each as likely as its weight."""
        size = len(population)
        if weights is None and cum_weights is None:
            return [population[_math.floor(self.random() * size)] for _ in range(k)]
        if weights is not None and cum_weights is not None:
            raise TypeError("Cannot specify both weights and cumulative weights")
        if isinstance(weights, int):
            raise TypeError(f"The number of choices must be a keyword argument: k={weights}")
        totals = _running_totals(weights) if cum_weights is None else cum_weights
        if len(totals) != size:
            raise ValueError("The number of weights does not match the population")
        total = totals[-1] + 0.0
        if total <= 0:
            raise ValueError("Total of weights must be greater than zero")
        if not _math.isfinite(total):
            raise ValueError("Total of weights must be finite")
        return [population[_slot(totals, self.random() * total)] for _ in range(k)]

    def uniform(self, a, b):
        """A random float between a and b."""
        return a + (b - a) * self.random()

    def triangular(self, low=0.0, high=1.0, mode=None):
        drawn = self.random()
        if mode is not None and high == low:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if drawn > peak:
            return high + (low - high) * _math.sqrt((1.0 - drawn) * (1.0 - peak))
        return low + (high - low) * _math.sqrt(drawn * peak)

    def gauss(self, mu=0.0, sigma=1.0):
        """A normal variate. Box and Muller's method makes two at a time."""
        deviation, self.gauss_next = self.gauss_next, None
        if deviation is None:
            angle = self.random() * _math.tau
            radius = _math.sqrt(-2.0 * _math.log(1.0 - self.random()))
            deviation, self.gauss_next = _math.cos(angle) * radius, _math.sin(angle) * radius
        return mu + deviation * sigma

    def normalvariate(self, mu=0.0, sigma=1.0):
        """A normal variate, by Kinderman and Monahan's ratio of uniforms."""
        width = 4 * _math.exp(-0.5) / _math.sqrt(2.0)
        while True:
            across = self.random() - 0.5
            up = 1.0 - self.random()
            deviation = width * across / up
            if deviation * deviation / 4.0 <= -_math.log(up):
                return mu + deviation * sigma

    def lognormvariate(self, mu, sigma):
        return _math.exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd=1.0):
        return -_math.log(1.0 - self.random()) / lambd

    def paretovariate(self, alpha):
        return (1.0 - self.random()) ** (-1.0 / alpha)

    def weibullvariate(self, alpha, beta):
        return alpha * self.expovariate() ** (1.0 / beta)

    def vonmisesvariate(self, mu, kappa):
        """An angle around mu, by Best and Fisher's method."""
        if kappa <= 1e-6:
            return _math.tau * self.random()
        half_inverse = 0.5 / kappa
        reach = half_inverse + _math.sqrt(1.0 + half_inverse * half_inverse)
        while True:
            cosine = _math.cos(_math.pi * self.random())
            share = cosine / (reach + cosine)
            trial = self.random()
            if trial < 1.0 - share * share or trial <= (1.0 - share) * _math.exp(share):
                break
        inverse = 1.0 / reach
        offset = _math.acos((inverse + cosine) / (1.0 + inverse * cosine))
        return (mu + offset if self.random() > 0.5 else mu - offset) % _math.tau

    def gammavariate(self, alpha, beta):
        if alpha <= 0 or beta <= 0:
            raise ValueError("gammavariate: alpha and beta must be > 0.0")
        if alpha == 1:
            return self.expovariate() * beta
        return (self._gamma_by_cheng(alpha) if alpha > 1 else self._gamma_by_ahrens_and_dieter(alpha)) * beta

    def _gamma_by_cheng(self, shape):
        spread = _math.sqrt(2.0 * shape - 1.0)
        while True:
            first = self.random()
            if 1e-7 < first < 0.9999999:
                area = first * first * (1.0 - self.random())
                logit = _math.log(first / (1.0 - first)) / spread
                candidate = shape * _math.exp(logit)
                bound = shape - _math.log(4.0) + (shape + spread) * logit - candidate
                if bound + (1.0 + _math.log(4.5)) - 4.5 * area >= 0 or bound >= _math.log(area):
                    return candidate

    def _gamma_by_ahrens_and_dieter(self, shape):
        span = (_math.e + shape) / _math.e
        while True:
            place = span * self.random()
            if place <= 1:
                candidate = place ** (1.0 / shape)
                chance = _math.exp(-candidate)
            else:
                candidate = -_math.log((span - place) / shape)
                chance = candidate ** (shape - 1.0)
            if self.random() <= chance:
                return candidate

    def betavariate(self, alpha, beta):
        part = self.gammavariate(alpha, 1.0)
        return part / (part + self.gammavariate(beta, 1.0)) if part else 0.0

    def binomialvariate(self, n=1, p=0.5):
        """The number of successes in n trials."""
        if n < 0:
            raise ValueError("n must be non-negative")
        if not 0 <= p <= 1:
            raise ValueError("p must be in the range 0.0 <= p <= 1.0")
        if p in (0, 1):
            return n if p else 0
        if n == 1:
            return int(self.random() < p)
        if p > 0.5:
            return n - self.binomialvariate(n, 1.0 - p)
        if n * p >= 10:
            return self._binomial_by_hormann(n, p)
        failure = _math.log2(1.0 - p)
        successes = trials = 0
        while failure:
            trials += _math.floor(_math.log2(self.random()) / failure) + 1
            if trials > n:
                break
            successes += 1
        return successes

    def _binomial_by_hormann(self, n, p):
        deviation = _math.sqrt(n * p * (1.0 - p))
        slope = 1.15 + 2.53 * deviation
        tails = -0.0873 + 0.0248 * slope + 0.01 * p
        mode = _math.floor((n + 1) * p)
        while True:
            offset = self.random() - 0.5
            margin = 0.5 - abs(offset)
            count = _math.floor((2.0 * tails / margin + slope) * offset + (n * p + 0.5))
            if 0 <= count <= n:
                trial = self.random()
                if margin >= 0.07 and trial <= 0.92 - 4.2 / slope:
                    return count
                trial *= (2.83 + 5.1 / slope) * deviation / (tails / (margin * margin) + slope)
                bound = _math.lgamma(mode + 1) + _math.lgamma(n - mode + 1)
                bound = bound - _math.lgamma(count + 1) - _math.lgamma(n - count + 1)
                if _math.log(trial) <= bound + (count - mode) * _math.log(p / (1.0 - p)):
                    return count


_shared = Random()
betavariate = _shared.betavariate
binomialvariate = _shared.binomialvariate
choice = _shared.choice
choices = _shared.choices
expovariate = _shared.expovariate
gammavariate = _shared.gammavariate
gauss = _shared.gauss
getrandbits = _shared.getrandbits
getstate = _shared.getstate
lognormvariate = _shared.lognormvariate
normalvariate = _shared.normalvariate
paretovariate = _shared.paretovariate
randbytes = _shared.randbytes
randint = _shared.randint
random = _shared.random
randrange = _shared.randrange
sample = _shared.sample
seed = _shared.seed
setstate = _shared.setstate
shuffle = _shared.shuffle
triangular = _shared.triangular
uniform = _shared.uniform
vonmisesvariate = _shared.vonmisesvariate
weibullvariate = _shared.weibullvariate
