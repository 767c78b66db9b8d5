import { useTranslations } from "next-intl";
import { SignOutButton } from "@/components/access/sign-out-button";
import { InboxLink } from "@/components/notices/inbox-link";
import { ButtonLink } from "@/components/ui/button";
import { ClientMessages } from "@/components/ui/client-messages";
import { Icon } from "@/components/ui/icon";
import { Link } from "@/components/ui/link";
import { Menu } from "@/components/ui/menu";
import { NavLink } from "@/components/ui/nav-link";
import { canOrganise, canWrite, type Role } from "@/lib/core/policy";
import { MyAvatar, MyPageLink } from "./me";

const DAILY_SECTIONS = [
  { name: "schedule", icon: "calendar" },
  { name: "sessions", icon: "archive" },
  { name: "papers", icon: "file" },
] as const;

/** On a phone these wait under "More". */
const OTHER_SECTIONS = ["questions", "topics", "people"] as const;

/** Tabs in the header, or on a phone a bar under the thumb. */
function Sections() {
  const t = useTranslations();
  return (
    <nav aria-label={t("shell.sections")} className="sections">
      <NavLink href="/" exact>
        <Icon name="home" />
        {t("home.title")}
      </NavLink>
      {DAILY_SECTIONS.map(({ name, icon }) => (
        // A session's page is not always in the archive: it may lie ahead.
        <NavLink key={name} href={`/${name}`} exact={name === "sessions"}>
          <Icon name={icon} />
          {t(`shell.${name}`)}
        </NavLink>
      ))}
      {OTHER_SECTIONS.map((name) => (
        <NavLink key={name} href={`/${name}`} data-wide>
          {t(`shell.${name}`)}
        </NavLink>
      ))}
      <Menu
        look="bare"
        trigger={
          <>
            <Icon name="menu" />
            {t("shell.moreSections")}
          </>
        }
      >
        {OTHER_SECTIONS.map((name) => (
          <ButtonLink key={name} look="item" href={`/${name}`}>
            {t(`shell.${name}`)}
          </ButtonLink>
        ))}
      </Menu>
    </nav>
  );
}

function AccountMenu({ role }: { role: Role }) {
  const t = useTranslations();
  return (
    <Menu look="tool" aria-label={t("shell.account")} trigger={<MyAvatar />}>
      <MyPageLink />
      <hr />
      <ButtonLink look="item" href="/settings">
        {t("shell.settings")}
      </ButtonLink>
      {canOrganise({ role }) && (
        <ButtonLink look="item" href="/import">
          {t("sessions.import")}
        </ButtonLink>
      )}
      {canWrite({ role }) && (
        <ButtonLink look="item" href="/bin">
          {t("bin.title")}
        </ButtonLink>
      )}
      <hr />
      <ClientMessages of={["signOut"]}>
        <SignOutButton />
      </ClientMessages>
    </Menu>
  );
}

export function Header({ labName, role }: { labName: string; role: Role }) {
  const t = useTranslations("shell");
  return (
    <header className="border-b print:hidden">
      <a href="#main" className="sr-only bg-raised focus:not-sr-only focus:absolute focus:z-10 focus:p-3">
        {t("skip")}
      </a>
      <div className="mx-auto flex h-12 max-w-site items-center gap-x-7 px-4 sm:px-6 md:h-14">
        <Link href="/" className="lab-name">
          <span className="truncate">{labName}</span>
        </Link>
        <Sections />
        <div className="-mr-2 ml-auto flex">
          <ButtonLink look="tool" href="/search" aria-label={t("search")}>
            <Icon name="search" />
          </ButtonLink>
          <InboxLink />
          <AccountMenu role={role} />
        </div>
      </div>
    </header>
  );
}
