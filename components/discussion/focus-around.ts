/** For a part that is about to go: if it has the focus, that passes to the item or section that holds it. */
export function focusAround(part: Element | null | undefined) {
  const holder = part?.contains(document.activeElement) && part.closest<HTMLElement>("li, section");
  if (!holder) return;
  if (!holder.hasAttribute("tabindex")) holder.tabIndex = -1;
  holder.focus({ preventScroll: true });
}
