import { useTranslations } from "next-intl";
import { InboxLink } from "@/components/notices/inbox-link";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { NavLink } from "@/components/ui/nav-link";

const SECTIONS = ["schedule", "sessions", "questions", "papers", "topics", "people"] as const;

const tool = "relative grid size-11 place-items-center rounded-lg text-soft hover:bg-wash hover:text-ink";

export function Header({ labName }: { labName: string }) {
  const t = useTranslations("shell");
  return (
    <header className="border-b print:hidden">
      <a href="#main" className="sr-only bg-raised focus:not-sr-only focus:absolute focus:z-10 focus:p-3">
        {t("skip")}
      </a>
      <div className="mx-auto flex max-w-site flex-wrap items-center gap-x-6 px-4 sm:px-6">
        <Link
          href="/"
          className="min-w-0 flex-1 truncate py-3.5 font-semibold tracking-tight md:max-w-56 md:flex-none"
        >
          {labName}
        </Link>
        <nav
          aria-label={t("sections")}
          className="order-last flex w-full justify-between gap-x-1.5 self-stretch overflow-x-auto max-[24rem]:*:text-[0.8125rem] sm:justify-start sm:gap-x-5 md:order-none md:w-auto md:flex-1"
        >
          {SECTIONS.map((section) => (
            // A session's page is not always in the archive: it may lie ahead.
            <NavLink key={section} href={`/${section}`} exact={section === "sessions"}>
              {t(section)}
            </NavLink>
          ))}
        </nav>
        <div className="-mr-3 flex">
          <Link href="/search" aria-label={t("search")} className={tool}>
            <Icon name="search" />
          </Link>
          <InboxLink className={tool} />
          <Link href="/settings" aria-label={t("settings")} className={tool}>
            <Icon name="settings" />
          </Link>
        </div>
      </div>
    </header>
  );
}
