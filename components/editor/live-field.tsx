"use client";

import dynamic from "next/dynamic";

const load = () => import("./live/field");

/**
 * A field whose text is saved as it is typed, by any number of people at once, with a status that says whether the
 * server has it. What was typed is still sent after the field has gone. Needs the `typing` messages.
 */
export const LiveField = dynamic(load, {
  ssr: false,
  loading: () => <div className="h-34 rounded-lg bg-wash" />,
});

/** Stands in for a field that has left the screen with unsent text, in case that needs a choice before it can be sent. */
export const LeftField = dynamic(() => load().then((field) => field.LeftField), { ssr: false });

/** For a page on which the field may first be opened while the network is down. */
export const preloadLiveField = () => void load().catch(() => {});
