// TypeScript shares JavaScript's runner; what differs is the way back to its own lines.
import { fail, Unused } from "./moods_helper.js";

interface Master {
  guess(word: string): number;
}

type Play = (words: string[], master: Master, unused?: Unused) => void;

function deeper(depth: number): number {
  return deeper(depth + 1) + 1; // endless
}

export const findSecretWord: Play = (words: string[], master: Master): void => {
  const [mood] = words;
  if (mood === "crash") words[99].length; // crash
  if (mood === "helper") fail();
  if (mood === "endless") deeper(0);
  if (mood === "nonstring") master.guess(null as any); // nonstring
  if (mood === "random") master.guess(`${Math.random()}`);
  master.guess(mood);
};
