import type { ReactNode } from "react";
import { ClientMessages } from "@/components/ui/client-messages";

/** The pages for people who are not signed in. */
export default function SignedOutLayout({ children }: { children: ReactNode }) {
  return <ClientMessages of={["access"]}>{children}</ClientMessages>;
}
