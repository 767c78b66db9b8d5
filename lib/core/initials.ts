const letters = new Intl.Segmenter();
const firstOf = (word = "") => letters.segment(word).containing(0)?.segment ?? "";

/** Two capitals for a name in an alphabet, and one character for a Chinese, Japanese or Korean one. */
export function initialsOf(name: string) {
  const words = name.split(/[\s._-]+/).filter((word) => /^[\p{L}\p{N}]/u.test(word));
  const first = firstOf(words[0] ?? name);
  const last = words.length > 1 ? firstOf(words.at(-1)) : "";
  const haveCase = [first, last].every((letter) => letter.toLowerCase() !== letter.toUpperCase());
  return (haveCase ? first + last : first).toUpperCase();
}
