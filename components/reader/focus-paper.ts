export const PAPER_REGION = "paper";

/** Reading goes on from the paper, so the focus returns there from whatever goes away. */
export const focusPaper = () => document.getElementById(PAPER_REGION)?.focus({ preventScroll: true });
