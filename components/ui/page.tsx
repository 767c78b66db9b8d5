// The parts from which every page is laid out.
import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { showMath } from "@/lib/core/plain-math";

const WIDTHS = {
  reading: "max-w-reading",
  list: "max-w-list",
  site: "max-w-[calc(var(--container-site)-3rem)]",
};

export function Page({ width = "list", children }: { width?: keyof typeof WIDTHS; children: ReactNode }) {
  return (
    <main id="main" className="px-4 pt-5 pb-28 sm:px-6 sm:pt-10 print:p-0">
      <div data-width={width} className={clsx("relative mx-auto", WIDTHS[width])}>
        {children}
      </div>
    </main>
  );
}

interface PageHeaderProps {
  title: ReactNode;
  /** A small line above the title. */
  eyebrow?: ReactNode;
  lead?: ReactNode;
  lang?: string | null;
  /** The page's actions. */
  children?: ReactNode;
}

export function PageHeader({ title, eyebrow, lead, lang, children }: PageHeaderProps) {
  return (
    <header className="mb-6 flex flex-wrap items-end justify-between gap-x-6 gap-y-4 sm:mb-8">
      <div className="max-w-full min-w-0">
        {eyebrow && <div className="mb-1.5 text-sm text-faint">{eyebrow}</div>}
        <h1 lang={lang ?? undefined} className="headline sm:text-[1.75rem]">
          {typeof title === "string" ? showMath(title) : title}
        </h1>
        {lead && <div className="mt-2 text-soft">{lead}</div>}
      </div>
      {children && <div className="flex flex-wrap items-center gap-2 print:hidden">{children}</div>}
    </header>
  );
}

interface SectionProps {
  title: ReactNode;
  hint?: ReactNode;
  action?: ReactNode;
  id?: string;
  level?: 2 | 3;
  children: ReactNode;
}

export function Section({ title, hint, action, id, level = 2, children }: SectionProps) {
  const Heading = `h${level}` as const;
  return (
    <section id={id} className="clear-both mt-10 first:mt-0">
      <div className="mb-3 flex break-after-avoid flex-wrap items-center justify-between gap-x-4">
        <Heading className="font-semibold">{title}</Heading>
        {action}
        {hint && <p className="mt-1 w-full text-sm text-faint">{hint}</p>}
      </div>
      {children}
    </section>
  );
}

/** A dense list, ruled with hairlines. Its children are <li>. */
export function Rows({ className, ...props }: ComponentProps<"ul">) {
  return <ul className={clsx("rows", className)} {...props} />;
}

/** Says what is missing and, through its children, what to do about it. */
export function Empty({ text, children }: { text: ReactNode; children?: ReactNode }) {
  return (
    <div className="flex flex-col items-center gap-4 rounded-xl bg-wash px-6 py-10 text-center text-soft print:hidden">
      <p className="max-w-sm text-balance">{text}</p>
      {children && <div className="flex flex-wrap justify-center gap-2 text-ink">{children}</div>}
    </div>
  );
}

const TONES = {
  plain: "bg-wash text-soft",
  accent: "bg-accent-wash text-accent",
  danger: "bg-danger-wash text-danger",
};

interface Toned {
  tone?: keyof typeof TONES;
  children: ReactNode;
}

export function Badge({ tone = "plain", children }: Toned) {
  return (
    <span className={clsx("rounded-full px-2 py-0.5 text-xs font-medium whitespace-nowrap", TONES[tone])}>
      {children}
    </span>
  );
}

export function Callout({ tone = "plain", children }: Toned) {
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx("rounded-lg px-3.5 py-2.5 text-sm", TONES[tone])}
    >
      {children}
    </div>
  );
}

/** A whole page that has one thing to say or ask. */
export function Notice({ title, text, children }: { title: string; text?: ReactNode; children?: ReactNode }) {
  return (
    <main id="main" className="mx-auto max-w-sm px-4 pt-[12vh] pb-16">
      <div aria-hidden className="mb-6 size-10 bg-[url(/icon.svg)] bg-contain" />
      <PageHeader title={title} lead={text} />
      {children}
    </main>
  );
}
