for value in (0, 1, -1, 255, -256, 2**64, -(3**40), True):
    print(value.bit_length(), value.bit_count(), value.as_integer_ratio(), value.real, value.imag, value.denominator)
