class Score(int):
    def __add__(self, other):
        return Score(int(self) + other)
    def double(self):
        return self * 2
score = Score("7")
score.note = "n"
print(score, type(score + 1), type(1 + score), score.double(), -score, "abcdefgh"[score], score == 7, {7: "a"}[score], f"{score:03}", score.real, bool(Score()))
