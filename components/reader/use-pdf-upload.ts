import { useRouter } from "next/navigation";
import { useState } from "react";
import { toast } from "@/components/ui/toast";
import { upload } from "@/components/ui/upload";
import { withQuery } from "@/lib/core/paths";

export const uploadPdf = (paperId: string, file: File, onProgress: (share: number) => void = () => {}) =>
  upload(withQuery("/api/files", { paperId, name: file.name }), file, onProgress);

/** Makes a file the paper's current version. `progress` is undefined while none is on its way. */
export function usePdfUpload(paperId: string) {
  const router = useRouter();
  const [progress, setProgress] = useState<number>();
  async function send(file: File) {
    setProgress(0);
    const { failure } = await uploadPdf(paperId, file, setProgress);
    setProgress(undefined);
    if (failure) toast({ failure });
    else router.refresh();
  }
  return { send, progress };
}
