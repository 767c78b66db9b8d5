import { useTranslations } from "next-intl";
import { useState } from "react";
import { uploadPdf } from "@/components/reader/use-pdf-upload";
import { Checkbox } from "@/components/ui/fields";
import { toast } from "@/components/ui/toast";

/** An offer to keep the PDF that was put in the paper box, and the step that uploads it once there is a paper. */
export function usePdf() {
  const t = useTranslations("paperBox");
  const [pdf, setPdf] = useState<File>();
  const [isKept, setIsKept] = useState(true);

  async function attach(paperId: string | undefined) {
    setPdf(undefined);
    if (!pdf || !isKept || !paperId) return;
    const { failure } = await uploadPdf(paperId, pdf);
    // The form goes on to announce its own success, which must not hide this.
    if (failure) setTimeout(toast, 0, { failure });
  }

  const offer = pdf && (
    <Checkbox label={t("keepPdf", { name: pdf.name })} checked={isKept} onChange={() => setIsKept(!isKept)} />
  );
  return { setPdf, offer, attach };
}
