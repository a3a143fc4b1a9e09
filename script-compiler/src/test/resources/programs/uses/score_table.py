import operator

scores = {"Åsa": 1234567, "bo": 980, "Christopher": 45210}
for place, (name, score) in enumerate(sorted(scores.items(), key=operator.itemgetter(1), reverse=True), 1):
    minutes, seconds = divmod(score / 1000, 60)
    print(f"{place}. {name.title():.<9.8}{score:>10,} {score / sum(scores.values()):6.1%} {minutes:02.0f}:{seconds:05.2f}")
