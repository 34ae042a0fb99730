def findSecretWord(words, master):
    master.guess(words[0])
