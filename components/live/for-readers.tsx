"use client";

import type { ReactNode } from "react";
import { useReaderId } from "./use-live";

interface ForReadersProps {
  among: { id: string }[];
  children?: ReactNode;
  /** What everyone else sees. */
  otherwise?: ReactNode;
}

/** The part of a shared page that only some people see. */
export function ForReaders({ among, children, otherwise }: ForReadersProps) {
  const readerId = useReaderId();
  return among.some(({ id }) => id === readerId) ? children : otherwise;
}
