import { useTranslations } from "next-intl";
import { Icon } from "@/components/ui/icon";
import type { Media } from "@/lib/core/talk-media";

export function MediaLinks({ media }: { media: Media }) {
  const t = useTranslations("talk");
  return (["slides", "recording"] as const).map(
    (name) =>
      media[name] && (
        <a key={name} href={media[name]} className="labelled text-accent hover:underline">
          <Icon name={name} />
          {t(name)}
        </a>
      ),
  );
}
