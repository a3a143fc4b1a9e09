import sys
for leave in (sys.exit, lambda: sys.exit(3), lambda: sys.exit("why")):
    try:
        try:
            leave()
        except Exception:
            print("never")
    except SystemExit as request:
        print(request.code, request.args)
