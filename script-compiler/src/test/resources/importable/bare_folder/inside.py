value = "inside a folder with no __init__"
