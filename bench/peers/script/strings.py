"""Formatting, splitting, joining, searching, and walking text by character."""


def rotate(text):
    letters = []
    for letter in text:
        if "a" <= letter <= "z":
            letter = chr((ord(letter) - 84) % 26 + 97)
        letters.append(letter)
    return "".join(letters)


def main():
    lines = [f"player{i % 50} scored {i * 37 % 1000} points on level {i % 9}" for i in range(30_000)]
    total = 0
    for line in lines:
        words = line.split()
        if words[0].endswith("7") or "level 3" in line:
            total += int(words[2])
        total += len(line.replace("points", "gems").upper()[5:-3])
    report = ""
    for line in lines[:6000]:
        report += line + "\n"
    print(total, rotate(report).count("cynlre1"))


main()
