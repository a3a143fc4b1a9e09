import io
import sys
console = sys.stdout
sys.stdout = captured = io.StringIO()
print("hidden")
sys.stdout = console
print(repr(captured.getvalue()), sys.stdout.write("é\n"))
