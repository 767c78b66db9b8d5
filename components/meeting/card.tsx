import type { CSSProperties, ReactNode } from "react";

/** This many characters fit a projector at full size. */
const ROOMY_LENGTH = 320;
const SMALLEST_SCALE = 0.6;

/** More words are set smaller, since nobody in the room can scroll the projector. */
export const scaledFor = (length: number) =>
  ({ "--scale": Math.max(SMALLEST_SCALE, Math.min(1, Math.sqrt(ROOMY_LENGTH / length))) }) as CSSProperties;

interface CardProps {
  /** Roughly how many characters its words have. */
  length: number;
  picture?: ReactNode;
  children: ReactNode;
}

/** Words on the stage, with no sheet beside them. */
export function Card({ length, picture, children }: CardProps) {
  return (
    <div tabIndex={0} style={scaledFor(length)} className="card max-lg:flex-col">
      {picture}
      <div className="min-w-0 flex-1 lg:my-auto">{children}</div>
    </div>
  );
}
