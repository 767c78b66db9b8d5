"use client";

import { useEffect } from "react";

/** What A4 and US Letter leave for a text that is indented a little, in CSS pixels. */
const PAPER_WIDTH = 620;

/** Paper can neither scroll nor unfold. Returns the function that puts the page back. */
function fitForPaper() {
  const folded = [...document.querySelectorAll<HTMLDetailsElement>(".prose details:not([open])")];
  for (const details of folded) details.open = true;
  // Shrinking is the last resort, since browsers will not go below their smallest type.
  const formulas = [...document.querySelectorAll<HTMLElement>(".katex-display > .katex")];
  for (const { style } of formulas) style.whiteSpace = "normal";
  const wide = [...document.querySelectorAll<HTMLElement>(".prose :is(table, .math-display)")]
    .map((element) => ({ element, width: element.scrollWidth }))
    .filter(({ element, width }) => width > PAPER_WIDTH && width > element.clientWidth);
  for (const { element, width } of wide) element.style.zoom = String(PAPER_WIDTH / width);
  return () => {
    for (const details of folded) details.open = false;
    for (const { style } of formulas) style.whiteSpace = "";
    for (const { element } of wide) element.style.zoom = "";
  };
}

export function Printing() {
  useEffect(() => {
    const prepare = () => addEventListener("afterprint", fitForPaper(), { once: true });
    addEventListener("beforeprint", prepare);
    return () => removeEventListener("beforeprint", prepare);
  }, []);
  return null;
}
