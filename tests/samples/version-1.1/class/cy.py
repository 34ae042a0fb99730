PLACE = -1


def findSecretword(words, master):
    while words:
        guess = words[PLACE]
        reply = master.guess(guess)
        words = [w for w in words if w != guess and sum(map(str.__eq__, w, guess)) == reply]
