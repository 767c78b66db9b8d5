import { useTranslations } from "next-intl";
import { encode } from "uqr";

/** A QR code, dark on white in either colour scheme, because some cameras read nothing else. */
export function JoinCode({ url }: { url: string }) {
  const t = useTranslations("meeting");
  const { size, data } = encode(url, { border: 3 });
  const modules = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")))
    .join("");
  return (
    <figure className="join-code">
      <svg
        role="img"
        aria-label={url}
        viewBox={`0 0 ${size} ${size}`}
        shapeRendering="crispEdges"
        className="size-[15cqw] shrink-0 rounded-lg bg-[#fff]"
      >
        <path d={modules} />
      </svg>
      <figcaption className="max-w-[15cqw] text-[max(1.5cqw,0.875rem)] leading-snug text-balance text-soft">
        {t("scan")}
      </figcaption>
    </figure>
  );
}
