print("loading")
raise ValueError("half way")
