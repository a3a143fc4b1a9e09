def show(*attempts):
    """Prints what each function returns, or the exception that it raises."""
    for attempt in attempts:
        try:
            print(repr(attempt()))
        except Exception as error:
            print(f"{type(error).__name__}: {error}")
