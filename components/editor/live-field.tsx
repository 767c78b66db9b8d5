"use client";

import dynamic from "next/dynamic";

/**
 * A field whose text is saved as it is typed, by any number of people at once, with a status that says whether the
 * server has it. What was typed is still sent after the field has gone. Needs the `typing` messages.
 */
export const LiveField = dynamic(() => import("./live/field"), {
  ssr: false,
  loading: () => <div className="h-34 rounded-lg bg-wash" />,
});
