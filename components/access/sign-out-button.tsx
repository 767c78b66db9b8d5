"use client";

import { useTranslations } from "next-intl";
import { lazy, Suspense, use, useState } from "react";
import { sendUnsent } from "@/components/editor/live/unsent";
import { Button } from "@/components/ui/button";
import { countDrafts, forgetDrafts } from "@/components/ui/drafts";
import { Actions } from "@/components/ui/form";
import { MenuButton } from "@/components/ui/menu";
import { toast } from "@/components/ui/toast";
import { signOut } from "./auth-requests";

const DialogPanel = lazy(() => import("@/components/ui/dialog-panel"));

/** Leaves nothing in the browser for its next user. That cannot be undone, so it asks first if there are drafts. */
export function SignOutButton() {
  const t = useTranslations("signOut");
  const common = useTranslations("common");
  const button = use(MenuButton) ?? undefined;
  const [draftsAtStake, setDraftsAtStake] = useState(0);
  const stay = () => setDraftsAtStake(0);

  async function leave() {
    stay();
    if (!(await signOut())) return toast({ failure: { code: "unavailable", message: t("failed") } });
    forgetDrafts();
    // A full load, so that no page stays in the router's memory.
    location.replace("/login");
  }

  async function askOrLeave() {
    await sendUnsent();
    const count = countDrafts();
    if (count) setDraftsAtStake(count);
    else void leave();
  }

  return (
    <>
      <Button look="item" onClick={askOrLeave}>
        {t("signOut")}
      </Button>
      {draftsAtStake > 0 && (
        <Suspense>
          <DialogPanel title={t("signOut")} onClose={stay} returnFocusTo={button}>
            <p className="mb-4 text-soft">{t("drafts", { count: draftsAtStake })}</p>
            <Actions>
              <Button onClick={stay}>{common("cancel")}</Button>
              <Button look="danger" onClick={leave}>
                {t("discardDrafts")}
              </Button>
            </Actions>
          </DialogPanel>
        </Suspense>
      )}
    </>
  );
}
