import { clsx } from "clsx";
import { Diagrams } from "./diagrams";

interface ProseProps {
  /** Only ever the Markdown renderer's output, which is sanitised. */
  html: string;
  lang?: string | null;
  className?: string;
}

export function Prose({ html, lang, className }: ProseProps) {
  return (
    <>
      <div
        lang={lang ?? undefined}
        className={clsx("prose", className)}
        dangerouslySetInnerHTML={{ __html: html }}
      />
      {html.includes('class="language-mermaid"') && <Diagrams />}
    </>
  );
}
