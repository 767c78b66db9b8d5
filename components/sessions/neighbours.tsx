import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";

type Neighbour = { href: string; label: string } | null;

/** Links to what comes before and after a page. */
export function Neighbours({ previous, next }: { previous: Neighbour; next: Neighbour }) {
  const t = useTranslations("sessions");
  if (!previous && !next) return null;
  const link = (to: Neighbour, name: "previous" | "next") =>
    to ? (
      <ButtonLink
        look="tool"
        rel={name === "next" ? "next" : "prev"}
        href={to.href}
        title={to.label}
        aria-label={`${t(name)} ${to.label}`}
      >
        <Icon name={name === "next" ? "right" : "left"} />
      </ButtonLink>
    ) : (
      <span className="w-11" />
    );
  return (
    <nav aria-label={t("neighbours")} className="-my-3 -mr-3 ml-auto flex print:hidden">
      {link(previous, "previous")}
      {link(next, "next")}
    </nav>
  );
}
