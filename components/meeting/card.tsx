import type { CSSProperties, ReactNode } from "react";

/** This many characters fit a projector at full size. */
const ROOMY_LENGTH = 320;
const SMALLEST_SCALE = 0.6;

/** More words are set smaller, since nobody in the room can scroll the projector. */
export const scaledFor = (length: number) =>
  ({ "--scale": Math.max(SMALLEST_SCALE, Math.min(1, Math.sqrt(ROOMY_LENGTH / length))) }) as CSSProperties;

/** Words alone on the stage. `length` is roughly how many characters they have. */
export function Card({
  length,
  aside,
  children,
}: {
  length: number;
  aside?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div tabIndex={0} style={scaledFor(length)} className="card">
      <div className="my-auto min-w-0 flex-1">{children}</div>
      {aside && <div className="my-auto max-lg:hidden">{aside}</div>}
    </div>
  );
}
