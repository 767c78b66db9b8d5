import { useReaderId } from "@/components/live/use-live";
import type { TextKey } from "@/lib/core/texts/protocol";
import { PlainEditor } from "./plain-editor";
import { OverlapChoice, SaveStatus, Trouble } from "./status";
import { useLiveText } from "./use-live-text";

export interface LiveFieldProps {
  textKey: TextKey;
  label: string;
  /** The text as the page has it. With it, typing can begin while the server is out of reach. */
  known?: string;
  autoFocus?: boolean;
  /** For the box, such as its height and the size of its text. */
  className?: string;
}

export function LeftField({ textKey, label }: Pick<LiveFieldProps, "textKey" | "label">) {
  const text = useLiveText(useReaderId(), textKey);
  return text && !text.isShown && <OverlapChoice text={text} about={label} />;
}

export default function Field({ textKey, label, known, autoFocus, className }: LiveFieldProps) {
  const text = useLiveText(useReaderId(), textKey, known);
  const isReady = text?.isLoaded || known !== undefined;
  return (
    <div className="grid gap-1.5 *:min-w-0">
      <div className="flex justify-between gap-4">
        <span aria-hidden className="shrink-0 text-sm font-medium">
          {label}
        </span>
        <SaveStatus texts={[text]} />
      </div>
      <PlainEditor
        session={isReady ? text?.session : undefined}
        label={label}
        autoFocus={autoFocus}
        className={className}
      />
      <Trouble key={textKey} text={text} />
    </div>
  );
}
