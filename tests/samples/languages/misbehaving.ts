// TypeScript shares JavaScript's runner; what differs is the way back to its own lines.
import { fail, Unused } from "./failing_helper.js";

interface Master {
  guess(word: string): number;
}

type Play = (words: string[], master: Master, unused?: Unused) => void;

function deeper(depth: number): number {
  return deeper(depth + 1) + 1; // endless
}

export const findSecretWord: Play = (words: string[], master: Master): void => {
  const [scenario] = words;
  if (scenario === "crash") words[99].length; // crash
  if (scenario === "helper") fail();
  if (scenario === "endless") deeper(0);
  if (scenario === "nonstring") master.guess(null as any); // nonstring
  if (scenario === "random") master.guess(`${Math.random()}`);
  master.guess(scenario);
};
