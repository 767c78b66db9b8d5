import { Refresh } from "@/components/live/refresh";
import { signedIn } from "@/lib/web/page";
import NotFound from "../not-found";

/** What is missing may come back out of the bin. */
export default async function NotFoundInLab() {
  const { lab } = await signedIn();
  return (
    <>
      <NotFound />
      <Refresh clock={lab.clock} subjects={["note", "paper"]} isMissing />
    </>
  );
}
