"use client";

import { useLive } from "@/components/live/use-live";
import { Avatar } from "@/components/ui/avatar";
import { ButtonLink } from "@/components/ui/button";
import { paths } from "@/lib/core/paths";

// A shared page does not know who reads it, so these fill in from the live channel.

export function MyAvatar() {
  const me = useLive("profile.get", {});
  return me ? (
    <Avatar person={me} className="text-[1.75rem]" />
  ) : (
    <i className="size-7 rounded-full bg-wash" />
  );
}

export function MyPageLink() {
  const me = useLive("profile.get", {});
  return (
    me && (
      <ButtonLink
        look="item"
        href={paths.person(me.id)}
        className="flex-col items-start justify-center gap-0 py-2"
      >
        <span className="font-medium">{me.name}</span>
        <span className="text-faint">{me.email}</span>
      </ButtonLink>
    )
  );
}
