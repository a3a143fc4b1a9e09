def kind(x):
    match x:
        case None: return "none"
        case True: return "true"
        case 0 | 1: return "bit"
        case -1 | -2.5: return "negative"
        case "a" "b": return "text"
        case b"ab": return "bytes"
        case _: return "other"
print([kind(x) for x in (None, True, False, 1, 1.0, -1, -2.5, "ab", b"ab", [])])
match 5:
    case 4: print("no")
print("no case is fine")
