import { isolate } from "../../ui/words";

const SEGMENTER = new Intl.Segmenter();
const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;
const LONGEST_NAME = 13;

/** A number with a true minus sign, and with `plus` before it if it is above zero. */
export function signed(number: number, plus = "") {
  if (number < 0) return `−${-number}`;
  return number > 0 ? `${plus}${number}` : "0";
}

/** A text's letters as a reader counts them, so that no emoji or accent is cut in two. */
export function lettersOf(text: string) {
  return Array.from(SEGMENTER.segment(text), (part) => part.segment).filter(
    (letter) => !INVISIBLE.test(letter),
  );
}

/** A name cut short enough to leave room for the sentence around it. */
export function shortened(name: string) {
  const letters = lettersOf(name);
  return letters.length > LONGEST_NAME ? isolate(`${letters.slice(0, LONGEST_NAME - 1).join("")}…`) : name;
}

/** What tells the seats' pieces apart without colour: "A" for Ala, "Mx" for Max beside a Maja, "B2" for Bo 2. */
export function marksOf(names: string[]) {
  const choices = names.map((name) => {
    const [first = "", ...rest] = lettersOf(name);
    const seconds = name.match(/\d$/) ?? rest.filter((letter) => letter.trim());
    return ["", ...seconds].map((letter) => first.toUpperCase() + letter);
  });
  const marks: string[] = [];
  for (let place = 0; choices.some((own) => place < own.length); place++) {
    const offered = choices.map((own) => own[place]);
    offered.forEach((mark, seat) => {
      const isUnique = offered.indexOf(mark) === offered.lastIndexOf(mark) && !marks.includes(mark);
      if (isUnique) marks[seat] ??= mark;
    });
  }
  return choices.map(([initial], seat) => marks[seat] ?? `${initial}${seat + 1}`);
}
