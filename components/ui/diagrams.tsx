"use client";

import { useEffect, useRef } from "react";

const MERMAID = "/mermaid/mermaid.esm.min.mjs";

let drawn = 0;

async function draw(sources: Element[]) {
  if (!sources.length) return;
  const { default: mermaid } = (await import(
    /* turbopackIgnore: true */ MERMAID
  )) as typeof import("mermaid");
  const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "neutral";
  mermaid.initialize({ theme, startOnLoad: false, securityLevel: "strict", suppressErrorRendering: true });
  for (const source of sources) {
    try {
      const { svg } = await mermaid.render(`diagram-${++drawn}`, source.textContent);
      source.replaceWith(
        Object.assign(document.createElement("figure"), { className: "diagram", innerHTML: svg }),
      );
    } catch (error) {
      // As with bad TeX, the source stays in view.
      source.setAttribute("title", (error as Error).message);
    }
  }
}

/** Draws the Mermaid blocks in the text before it, and again whenever that text is replaced. */
export function Diagrams() {
  const marker = useRef<HTMLTemplateElement>(null);
  useEffect(() => {
    const text = marker.current?.previousElementSibling;
    if (!text) return;
    const drawAll = () =>
      draw([...text.querySelectorAll("pre:not([title]):has(> .language-mermaid)")]).catch(() => {});
    const observer = new MutationObserver(drawAll);
    observer.observe(text, { childList: true });
    void drawAll();
    return () => observer.disconnect();
  }, []);
  return <template ref={marker} />;
}
