import { openPdf } from "@/components/reader/pdfjs";
import { describePdf } from "@/lib/core/papers/first-page";

/** Runs in the browser, so that a huge or broken PDF costs the server nothing. */
export async function readPdf(file: File) {
  const pdf = await openPdf({ data: await file.arrayBuffer() }).promise;
  try {
    const { info } = await pdf.getMetadata();
    const { items } = await (await pdf.getPage(1)).getTextContent();
    return describePdf(
      items.filter((item) => "str" in item),
      (info as { Title?: string }).Title?.trim() ?? "",
      file.name,
    );
  } finally {
    await pdf.loadingTask.destroy();
  }
}
