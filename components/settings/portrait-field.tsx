"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useRef } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Avatar, type Named } from "@/components/ui/avatar";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { upload } from "@/components/ui/upload";

const SIDE = 192;

/** The middle of a photograph, small, and without the place and time that a phone writes into it. */
async function cropped(file: File) {
  const photo = await createImageBitmap(file);
  const side = Math.min(photo.width, photo.height);
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  canvas
    .getContext("2d")
    ?.drawImage(photo, (photo.width - side) / 2, (photo.height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  return canvas.convertToBlob({ type: "image/webp" });
}

export function PortraitField({ person, hasPortrait }: { person: Named; hasPortrait: boolean }) {
  const t = useTranslations("account");
  const router = useRouter();
  const picker = useRef<HTMLInputElement>(null);

  async function send(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    const picture = await cropped(file).catch(() => undefined);
    input.value = "";
    if (!picture) return toast({ failure: { code: "invalid", message: t("notAPicture") } });
    const { failure } = await upload("/api/portrait", picture, () => {});
    if (failure) toast({ failure });
    else router.refresh();
  }

  return (
    <div className="mb-6 flex flex-wrap items-center gap-4">
      <Avatar person={person} className="text-[4rem]" />
      <Button onClick={() => picker.current?.click()}>{t("choosePicture")}</Button>
      <input ref={picker} type="file" accept="image/*" hidden onChange={({ target }) => send(target)} />
      {hasPortrait && (
        <ActionButton look="quiet" action={{ operation: "portrait.remove", input: {} }}>
          {t("removePicture")}
        </ActionButton>
      )}
    </div>
  );
}
